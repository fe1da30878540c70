import { fleetFrom, SHIP_TYPES, type Fleet, type ShipType } from '../galaxy/fleet.ts';
import type { SpellName } from '../warcards/index.ts';

/** C3 */
export const SHIP_SPELLS = { fighter: 'bolt', corvette: 'bless', destroyer: 'firestorm' } as const satisfies Record<
  ShipType,
  SpellName
>;

export const castsOf = (ships: Fleet): SpellName[] =>
  SHIP_TYPES.flatMap((ship) => new Array<SpellName>(ships[ship]).fill(SHIP_SPELLS[ship]));

export const shipsBehind = (casts: readonly SpellName[]): Fleet =>
  fleetFrom(casts.flatMap((spell) => SHIP_TYPES.filter((ship) => SHIP_SPELLS[ship] === spell)));
