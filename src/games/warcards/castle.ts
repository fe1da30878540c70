// W26: a castle's walls, one section in front of each area of the defender's line.
import type { Battle, Placed, Rules } from './battle.ts';
import { areaAt, columnOf, DEFENDER, homeLine, lineOf, type Area, type Field } from './field.ts';

export const MAX_CASTLE = 10;

export interface Castle {
  readonly level: number;
  /** The column whose section is the gate. */
  readonly gate: number;
}

export const CASTLE = { levelsABonus: 3, levelsARuin: 4, wallDefence: 3, gateDefence: 2 };

export const fullBonusOf = ({ level }: Castle): number => Math.ceil(level / CASTLE.levelsABonus);

/** What is left of it in a breach. */
export const ruinsBonusOf = ({ level }: Castle): number => Math.floor(level / CASTLE.levelsARuin);

/** The hits that breach a section. */
export function strengthOf({ castle }: Pick<Rules, 'castle'>, wall: number): number {
  const hits = castle!.level + 1;
  return wall === castle!.gate ? Math.ceil(hits / 2) : hits;
}

export const wallArea = (field: Field, wall: number): Area => areaAt(field, homeLine(DEFENDER), wall);

type Walled = Pick<Battle, 'rules' | 'walls'>;

export const stands = ({ rules, walls }: Walled, wall: number): boolean => walls![wall]! < strengthOf(rules, wall);

export const standingWalls = (battle: Walled): number[] =>
  [...(battle.walls ?? []).keys()].filter((wall) => stands(battle, wall));

export const isWalled = (battle: Walled, area: Area): boolean =>
  battle.walls !== undefined &&
  lineOf(battle.rules, area) === homeLine(DEFENDER) &&
  stands(battle, columnOf(battle.rules, area));

export const isSheltered = (battle: Walled, { side, area }: Placed): boolean =>
  side === DEFENDER && isWalled(battle, area);

/** What the standing walls add to defence. The garrison must guard each breach, which takes 1 from it. */
export function wallBonus(battle: Walled): number {
  let bonus = fullBonusOf(battle.rules.castle!);
  for (let wall = 0; wall < battle.walls!.length; wall++) if (!stands(battle, wall)) bonus--;
  return Math.max(ruinsBonusOf(battle.rules.castle!), bonus);
}

/** What the castle adds to the defence of the defender's units in an area. */
export function castleCover(battle: Walled, area: Area): number {
  if (!battle.walls || lineOf(battle.rules, area) !== homeLine(DEFENDER)) return 0;
  return isWalled(battle, area) ? wallBonus(battle) : ruinsBonusOf(battle.rules.castle!);
}

/** Only foot can assault a wall. */
export const isBarredBy = (battle: Walled, { side, card }: Placed, area: Area): boolean =>
  side !== DEFENDER && isWalled(battle, area) && card.traits.includes('mounted');
