import { useState } from 'react';
import { disbandPlan, seasonPlan } from '../../../../bots/warcards/steward.ts';
import { aidIn, balanceOf, INVADER, upkeepFor } from '../../../../games/warcards/war/index.ts';
import { Rule } from '../Rule.tsx';
import { MoveDialog, type MoveProps } from './MoveDialog.tsx';
import { UnitToggles } from './UnitToggles.tsx';
import { useWarText } from './words.ts';

/** W28: every realm's accounts. A realm that cannot pay is proposed the units to let go. */
export function SeasonDialog({ war, ...dialog }: MoveProps) {
  const t = useWarText();
  const aid = aidIn(war) ?? [];
  const [proposed] = useState(() => war.realms.map((realm, at) => disbandPlan(realm, aid[at])));
  const [disband, setDisband] = useState(proposed.flat());
  return (
    <MoveDialog
      {...dialog}
      title={t('season.title')}
      ways={[{ label: t('season.confirm'), move: seasonPlan(war, disband) }]}
    >
      <p>
        {t('season.text')} <Rule id="W28" />
      </p>
      {war.realms.map((realm, at) =>
        war.story && at === INVADER ? null : (
          <section key={at} aria-label={realm.name}>
            <h3>{realm.name}</h3>
            <p>
              {t('season.sum', {
                treasury: realm.treasury,
                income: realm.income + (aid[at] ?? 0),
                upkeep: upkeepFor(realm.units.filter(({ id }) => !disband.includes(id))),
                balance: balanceOf(realm, disband, aid[at]),
              })}
            </p>
            <UnitToggles
              summary={t('season.disband')}
              open={proposed[at]!.length > 0}
              realm={realm}
              chosen={disband}
              onChange={setDisband}
            />
          </section>
        ),
      )}
    </MoveDialog>
  );
}
