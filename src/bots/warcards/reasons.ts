import {
  areaAt,
  canBeCharged,
  DEFENDER,
  forecast,
  groundOf,
  has,
  homeLine,
  isReserve,
  moraleChance,
  placed,
  spellIn,
  spellsOf,
  terrorChance,
  unitsUnder,
  wallStrength,
  type ActionOf,
  type Battle,
  type BattleAction,
  type Cast,
  type Choices,
  type ChoicesOf,
  type DecisionName,
  type Placement,
  type Side,
} from '../../games/warcards/index.ts';
import { bestOf } from '../best.ts';
import { isBeaten, oddsOf } from './leaving.ts';
import { whyMove } from './move-reasons.ts';
import { because, percentOf, type Reason } from './reason.ts';
import { volleyOdds } from './volleys.ts';
import { gainOf, worthOf } from './worth.ts';
import { coverOf } from './cover.ts';

function hitChance(...attack: Parameters<typeof forecast>): number {
  const { hit, rout, destroyed } = forecast(...attack).chances;
  return percentOf(hit + rout + destroyed);
}

function whyDeploy(battle: Battle, side: Side, placements: readonly Placement[]): Reason {
  const line = placements.filter(({ to }) => !isReserve(battle.rules, to));
  const sentTo = (area: number) => line.filter(({ to }) => to === area);
  const areas = [...new Set(line.map(({ to }) => to))];
  const area = bestOf(areas, (to) => sentTo(to).length);
  const count = sentTo(area).length;
  const terrain = groundOf(battle)[area]!.kind;
  if (terrain && coverOf(battle, side, area) > 0) return because('deployInCover', { area, terrain, count });
  if (areas.length === 1) return because('deployTogether', { area, count });
  const flank = areas.find((to) => line.every((spot) => (spot.to === to) === has(battle.units[spot.unit]!, 'mounted')));
  return flank === undefined
    ? because('deployWings', { count: areas.length })
    : because('deployHorse', { area: flank });
}

function whyMeet(battle: Battle, { areas }: ChoicesOf<'meet'>, { units }: ActionOf<'meet'>): Reason {
  const { area, enemies, candidates } = bestOf(areas, (challenge) => challenge.enemies.length);
  const unit = placed(
    battle,
    candidates.find((id) => units.includes(id))!,
  );
  const others = candidates.filter((id) => id !== unit.id).map((id) => placed(battle, id));
  const params = { unit: unit.id, area };
  if (!canBeCharged(unit) && enemies.some((id) => placed(battle, id).charging)) return because('meetWithPikes', params);
  const { defence } = unit.card;
  if (others.every((other) => other.card.defence <= defence))
    return because('meetWithToughest', { ...params, defence });
  const dearest = bestOf(others, worthOf);
  return worthOf(dearest) > worthOf(unit)
    ? because('meetToSpare', { ...params, target: dearest.id })
    : because('meetAlone', { ...params, count: others.length });
}

function whyCast(battle: Battle, cast: Cast | undefined, { casters }: ChoicesOf<'cast'>): Reason {
  if (!cast)
    return because('keepSpells', {
      unit: casters[0]!.unit,
      count: spellsOf(battle, battle.units[casters[0]!.unit]!).length,
    });
  const { unit, spell } = cast;
  const target = placed(battle, cast.target);
  const params = { spell, target: target.id };
  // Each of W10's spells has its sentence, which serves for any spell that does as it does.
  const { target: reach, attack, state, attackBonus = 0, defenceBonus = 0, heal } = spellIn(battle, spell);
  if (reach === 'area')
    return because('firestorm', { spell, area: target.area, count: unitsUnder(battle, cast).length });
  if (attack !== undefined) return because('bolt', { ...params, percent: hitChance(battle, unit, target.id, spell) });
  if (state === 'afraid') return because('terror', { ...params, percent: percentOf(terrorChance(battle, target)) });
  if (state === 'asleep') return because('slumber', params);
  if (attackBonus > 0) return because('bless', { ...params, power: attackBonus });
  if (defenceBonus > 0) return because('ward', { ...params, power: defenceBonus });
  return because(heal ? 'mend' : 'otherSpell', params);
}

function whyAttack(battle: Battle, { units }: ChoicesOf<'attack'>, action: ActionOf<'attack'>): Reason {
  const open = units.flatMap(({ attacks }) => attacks);
  const made = open.filter(({ unit, target }) =>
    action.attacks.some((one) => one.unit === unit && one.target === target),
  );
  if (made.length === 0) {
    const best = bestOf(open, ({ unit, target, weapon }) =>
      gainOf(battle, placed(battle, unit), placed(battle, target), weapon),
    );
    const { unit, target, weapon, endangers } = best;
    const shooter = placed(battle, unit);
    if (endangers.length > 0) return because('spareFriends', { unit, target });
    if (weapon === 'missile') return because('saveForMelee', { unit });
    const percent = hitChance(battle, unit, target, weapon);
    return because(shooter.engaged ? 'holdBack' : 'stayFree', { unit, percent });
  }
  const on = (id: number) => made.filter(({ target }) => target === id);
  const { target } = bestOf(made, (attack) => on(attack.target).length + volleyOdds(battle, on(attack.target)).kill);
  const { hit, kill } = volleyOdds(battle, on(target));
  const params = { unit: on(target)[0]!.unit, target, count: on(target).length };
  return kill >= 0.25
    ? because('destroy', { ...params, percent: Math.min(99, percentOf(kill)) })
    : because('wound', { ...params, percent: Math.min(99, percentOf(hit)) });
}

function whyRetreat(battle: Battle, { retreat }: ChoicesOf<'retreat'>, { unit, to: area }: Placement): Reason {
  const mover = placed(battle, unit);
  if (isReserve(battle.rules, area)) {
    return retreat === 'rout'
      ? because('routToReserve', { unit, percent: percentOf(moraleChance(battle, mover)) })
      : because('shelter', { unit });
  }
  if (retreat === 'rout') return because('routAside', { unit, area });
  const count = battle.units.filter((other) => other.area === area && other.side === mover.side).length;
  return count > 0 ? because('fallBackOnFriends', { unit, area, count }) : because('fallBack', { unit, area });
}

function whyStand(
  battle: Battle,
  side: Side,
  { withdrawal }: ChoicesOf<'stand'>,
  { choice }: ActionOf<'stand'>,
): Reason {
  const percent = percentOf(oddsOf(battle, side));
  if (choice === 'withdraw')
    return because('withdraw', { percent, count: withdrawal.fugitives.length - withdrawal.pursuit });
  if (choice === 'surrender') return because('surrender', { percent });
  return because(isBeaten(battle, side) ? 'notYet' : 'fightOn', { percent, count: withdrawal.lost.length });
}

type Explainer<Name extends DecisionName> = (
  battle: Battle,
  side: Side,
  choices: ChoicesOf<Name>,
  action: ActionOf<Name>,
) => Reason;

const WHY: { [Name in DecisionName]: Explainer<Name> } = {
  placeTerrain(battle, side, _, { features }) {
    if (features.length === 0) return because('noSite');
    const cover = (feature: (typeof features)[number]) =>
      feature.toward === undefined ? coverOf({ ...battle, terrain: [feature] }, side, feature.area) : 0;
    const feature = bestOf(features, cover);
    const params = { terrain: feature.kind, area: feature.area };
    if (cover(feature) > 0) return because('placeCover', params);
    return because(battle.rules.terrainEffects[feature.kind].impassable ? 'placeBarrier' : 'placeObstacle', params);
  },
  deploy: (battle, side, _, { placements }) => whyDeploy(battle, side, placements),
  move: (battle, side, choices, { moves }) => whyMove(battle, side, choices, moves),
  meet: (battle, _, choices, action) => whyMeet(battle, choices, action),
  cast: (battle, _, choices, { casts }) => whyCast(battle, casts[0], choices),
  bombard: (battle, _side, _, { shots: [shot] }) =>
    shot
      ? because('bombard', {
          area: areaAt(battle.rules, homeLine(DEFENDER), shot.wall),
          count: wallStrength(battle.rules, shot.wall) - battle.walls![shot.wall]!,
        })
      : because('spareWalls'),
  attack: (battle, _, choices, action) => whyAttack(battle, choices, action),
  friendlyFire(battle, _side, _, { strays }) {
    const { unit, friend } = strays[0]!;
    return because('stray', { unit, target: friend, percent: hitChance(battle, unit, friend, 'missile') });
  },
  retreat: (battle, _, choices, { retreats }) => whyRetreat(battle, choices, retreats[0]!),
  stand: whyStand,
  pursue: (_battle, _side, _, { kills }) => because('pursue', { count: kills }),
  sacrifice: (_battle, _side, _, { units }) => because('sacrifice', { unit: units[0]!, count: units.length }),
};

/** The chief thing that an answer achieves, read from the position, so that it is true of any answer found. */
export const reasonFor = (battle: Battle, side: Side, choices: Choices, action: BattleAction): Reason =>
  (WHY[choices.decision] as Explainer<DecisionName>)(battle, side, choices, action as ActionOf<DecisionName>);
