import { useEffect } from 'react';
import { MatchFrame } from '../../features/match/MatchFrame.tsx';
import { useFor } from '../../parts/use-for.ts';
import { GalaxyMenu, GalaxyTable, PhaseStrip, roundText, SceneContext, useSceneOf } from '../galaxy/index.ts';
import { Delegation, RoundStrip } from '../warcards/index.ts';
import { WatchAll } from './chart/Battles.tsx';
import { useHost } from './chart/use-host.tsx';
import { Descent } from './ground/Descent.tsx';
import { Ground } from './ground/Ground.tsx';
import { useRerun } from './ground/use-rerun.ts';
import { LiveryOf } from './look/Livery.tsx';
import { Seated } from './Seated.tsx';
import { galaxyOf, isCommanding, overChart, overField, warCardsOf, type War } from './sittings.ts';
import { askedFor, isStaged } from './watching.ts';
import { useText } from './words.ts';

/** One frame, which holds Galaxy's chart or, during a field battle, the planet's ground. */
export function CampaignScreen({ sitting: war }: { sitting: War }) {
  const t = useText();
  const { view, match } = war;
  const { field } = view;
  const commanding = isCommanding(war);
  // The player's own choice between chart and ground lasts until the battle, or their part in it, changes.
  const [looking, look] = useFor<'chart' | 'ground' | null>(`${field?.number} ${commanding}`, null);
  const [rerun, startRerun, endRerun] = useRerun(war, commanding);
  useEffect(() => () => void (askedFor.battle = null), []);

  const staged = field !== null && (looking ? looking === 'ground' : isStaged(field, view, match.controls));
  const ground = rerun ?? (staged ? overField(war) : null);
  const battle = ground?.view.field?.battle;

  function watch() {
    askedFor.battle = field!.number;
    look('ground');
  }

  const chart = overChart(war);
  const host = useHost(chart, { onWatch: watch, onRerun: startRerun });
  const { scene, question } = useSceneOf(galaxyOf(chart), host);

  return (
    <SceneContext value={scene}>
      <MatchFrame
        subtitle={ground ? (battle?.round ? t('battleRound', { round: battle.round }) : null) : roundText(scene)}
        strip={
          battle ? (
            <LiveryOf view={ground.view}>
              <RoundStrip battle={battle} />
            </LiveryOf>
          ) : (
            <PhaseStrip />
          )
        }
        menu={
          <>
            {commanding && field?.battle && (
              <LiveryOf view={view}>
                <Delegation sitting={warCardsOf(war, field.battle)} />
              </LiveryOf>
            )}
            <WatchAll />
            <GalaxyMenu />
          </>
        }
      >
        <Descent
          planet={ground?.view.field?.planet ?? null}
          chart={
            <Seated at={chart}>
              <GalaxyTable />
            </Seated>
          }
          ground={
            ground && (
              <Seated at={ground}>
                <Ground
                  key={ground.view.field!.number}
                  past={rerun !== null}
                  onChart={rerun ? endRerun : () => look('chart')}
                />
              </Seated>
            )
          }
        />
      </MatchFrame>
      {question}
    </SceneContext>
  );
}
