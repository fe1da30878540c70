/** The attacker is side 0 and sits in seat 0; the defender is side 1. */
export type Side = 0 | 1;
export const ATTACKER = 0;
export const DEFENDER = 1;
export const SIDES = [ATTACKER, DEFENDER] as const;
export const enemyOf = (side: Side): Side => (side === ATTACKER ? DEFENDER : ATTACKER);

export type BySide<Value> = readonly [attacker: Value, defender: Value];
export const bySide = <Value>(valueOf: (side: Side) => Value): BySide<Value> => [valueOf(ATTACKER), valueOf(DEFENDER)];
export const withSide = <Value>(pair: BySide<Value>, side: Side, value: Value): BySide<Value> =>
  bySide((each) => (each === side ? value : pair[each]));

/**
 * W3: areas are numbered line by line, from the attacker's (line 0) to the defender's (line 2). The attacker's
 * reserve and the defender's come last. With five columns: 0-4, 5-9, 10-14, then 15 and 16.
 */
export type Area = number;

export interface Field {
  readonly columns: number;
}

export const LINES = 3;
export const MIN_COLUMNS = 3;
export const MAX_COLUMNS = 9;

export const areaAt = ({ columns }: Field, line: number, column: number): Area => line * columns + column;
export const reserveOf = ({ columns }: Field, side: Side): Area => LINES * columns + side;
export const isReserve = ({ columns }: Field, area: Area): boolean => area >= LINES * columns;
export const areaCount = ({ columns }: Field): number => LINES * columns + SIDES.length;
export const lineOf = ({ columns }: Field, area: Area): number => Math.floor(area / columns);
export const columnOf = ({ columns }: Field, area: Area): number => area % columns;
export const homeLine = (side: Side): number => (side === ATTACKER ? 0 : LINES - 1);

export const areasOfLine = (field: Field, line: number): Area[] =>
  Array.from({ length: field.columns }, (_, column) => areaAt(field, line, column));

/** How far an area lies toward the enemy: 0 in the side's own line, 2 in the enemy's, -1 in a reserve. */
export const depthOf = (field: Field, side: Side, area: Area): number =>
  isReserve(field, area) ? -1 : Math.abs(lineOf(field, area) - homeLine(side));

/** W3: areas touch along their sides, not their corners. Reserves are left out. */
export function touch(field: Field, one: Area, other: Area): boolean {
  if (isReserve(field, one) || isReserve(field, other)) return false;
  const gap = Math.abs(one - other);
  return gap === field.columns || (gap === 1 && Math.max(one, other) % field.columns !== 0);
}

export const areasTouching = (field: Field, area: Area): Area[] =>
  [area - field.columns, area - 1, area + 1, area + field.columns].filter(
    (other) => other >= 0 && touch(field, area, other),
  );

/** W8, W10, W11: the reach of a missile or a spell is its own area or one away, and never a reserve. */
export const inRange = (field: Field, from: Area, to: Area): boolean =>
  from === to ? !isReserve(field, from) : touch(field, from, to);
