import type { TFunction } from 'i18next';
import { campaign, standsOrdered, type ChoicesAt } from '../../../../games/campaign/index.ts';
import { combined } from '../../../../games/galaxy/fleet.ts';
import type { PlanetId } from '../../../../games/galaxy/map.ts';
import { strongest } from '../../../../games/galaxy/position.ts';
import { ATTACKER } from '../../../../games/warcards/index.ts';
import { Odds, PlanetChips, Story, type Host, type Picked, type Prompt, type Scene } from '../../galaxy/index.ts';
import { isCommanding, leftToGeneral, type War } from '../sittings.ts';
import styles from './Chart.module.css';
import { AlwaysDelegate } from './delegation.tsx';

interface Campaigning {
  t: TFunction;
  war: War;
  onWatch: () => void;
}

/** C5: into a field battle by hand, or with the general in command. Where a standing order decides, there is one way. */
export const engage =
  ({ t, war }: Campaigning): Host['engage'] =>
  (scene, action, one, other) => {
    const troops = [one.troops, other.troops] as const;
    const run = () => scene.order(action);
    if (standsOrdered(war.view.delegateUnder[scene.seat]!, { troops })) {
      return {
        primary: { label: t('command.delegate'), run },
        secondary: [],
        body: <p className={styles.note}>{t('delegation.ordered')}</p>,
      };
    }
    return {
      primary: { label: t('command.fight'), run },
      secondary: [{ label: t('command.delegate'), run: () => war.act({ type: 'delegate', action }) }],
      body: <AlwaysDelegate troops={troops} />,
    };
  };

/** What the chart shows while Galaxy waits for a field battle and its aftermath. */
export const interlude =
  (campaigning: Campaigning): Host['prompt'] =>
  (scene, picked, pick) => {
    const { t, war, onWatch } = campaigning;
    const { view, seat, asked, moment, names } = war;
    const closing = moment?.event.type === 'fieldClosed' || moment?.event.type === 'clashed';
    if (!view.field && !view.beaten && !closing) return null;
    const choices = asked ? campaign.choices(view, seat!) : null;
    if (choices?.at === 'beaten') return beaten(campaigning, scene, choices, picked, pick);

    const { planet, contingents } = scene.board.battle!.attack;
    const lost = moment?.event.type === 'clashed' ? moment.event.defenderLosses : 0;
    const doing = view.beaten ? 'beaten' : leftToGeneral(war) ? 'general' : view.field && 'fought';
    return {
      title: t('ground.title', { planet: scene.nameOf(planet) }),
      rule: 'C1',
      advice: doing && t(`interlude.${doing}`, { name: view.beaten && names[view.beaten.seat] }),
      marks: {
        selected: planet,
        subject: [planet, ...contingents.map(({ from }) => from)],
        tags: new Map(lost > 0 ? [[planet, scene.t('minus', { value: lost })]] : []),
      },
      body: <Story />,
      ...(isCommanding(war) && { primary: { label: t('interlude.return'), run: onWatch } }),
    };
  };

/** C6: a beaten side fights again, or leaves. */
function beaten(
  { t, war }: Campaigning,
  scene: Scene,
  { side, planet, mayFightAgain, retreats, chanceToHold }: ChoicesAt<'beaten'>,
  picked: Picked,
  pick: (picked: Picked) => void,
): Prompt {
  const { board, nameOf, seat } = scene;
  const attacking = side === ATTACKER;
  const [attackers, home] = [combined(board.battle!.attack.contingents), board.planets[planet]!];
  const chance = attacking ? 1 - chanceToHold : chanceToHold;
  const to = picked.to ?? strongest(board, retreats);
  const onPlanet = (next: PlanetId) => retreats.includes(next) && pick({ to: next });
  const again = { label: t('beaten.again'), run: () => war.act({ type: 'fightAgain' }) };
  const leave =
    to === undefined
      ? { label: scene.t('combat.callOff'), run: () => war.act({ type: 'callOff' }) }
      : { label: scene.t('defend.retreatTo', { planet: nameOf(to) }), run: () => war.act({ type: 'retreat', to }) };
  const [primary, ...secondary] = !mayFightAgain ? [leave] : chance >= 0.5 ? [again, leave] : [leave, again];
  return {
    title: t('beaten.title', { planet: nameOf(planet) }),
    rule: 'C6',
    advice: t(mayFightAgain ? 'beaten.reserves' : 'beaten.mustRetreat'),
    marks: {
      selected: planet,
      targets: retreats,
      arrows: to === undefined ? [] : [{ ...home, from: planet, to, seat, tentative: true }],
    },
    onPlanet,
    primary,
    secondary: [...secondary, { label: t('command.delegate'), run: () => war.act({ type: 'delegate' }) }],
    body: (
      <>
        {mayFightAgain && (
          <Odds
            label={scene.t(attacking ? 'combat.toConquer' : 'defend.toHold')}
            chance={chance}
            ours={attacking ? attackers : home}
            theirs={attacking ? home : attackers}
          />
        )}
        <PlanetChips title={scene.t('defend.retreats')} planets={retreats} chosen={to} onPlanet={onPlanet} />
      </>
    ),
  };
}
