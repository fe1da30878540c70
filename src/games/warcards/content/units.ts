import type { Card, Trait } from '../card.ts';

/** A unit of the catalogue. Its icons are dealt when it joins an army, so `morale` is only their number. */
export interface UnitKind extends Pick<Card, 'move' | 'defence' | 'melee' | 'charge' | 'missile' | 'cost' | 'traits'> {
  readonly name: string;
  readonly morale: number;
}

type Values = readonly number[];
type Row = [string, move: number, defence: number, morale: number, Values, Values, Values, cost: number, ...Trait[]];

// prettier-ignore
const ROWS: Record<string, Row> = {
  // W1                                 move def morale melee    charge     missile    cost traits
  archers:        ['Archers',           2, 2, 2, [2, 1],       [],        [4, 2],    2, 'volley'],
  artillerists:   ['Artillerists',      1, 1, 2, [1, 0],       [],        [5, 3],    4, 'siege'],
  cavalry:        ['Cavalry',           3, 3, 2, [3, 2],       [5, 3],    [1, 0],    4, 'mounted'],
  infantry:       ['Infantry',          1, 3, 2, [3, 2],       [],        [],        2, 'swordsmen'],
  eliteInfantry:  ['Elite infantry',    1, 4, 3, [4, 3, 2],    [],        [],        4, 'swordsmen'],
  irregulars:     ['Irregulars',        2, 2, 2, [3, 1],       [],        [2, 1],    1, 'irregular'],
  knights:        ['Knights',           2, 4, 3, [4, 3, 2],    [6, 4, 3], [],        6, 'mounted'],
  levies:         ['Levies',            1, 1, 1, [2, 1],       [],        [],        0],
  pikemen:        ['Pikemen',           1, 3, 2, [3, 2],       [],        [],        2, 'pikes'],
  scouts:         ['Scouts',            3, 2, 2, [2, 1],       [],        [3, 1],    2, 'pathfinder'],
  // Our own
  dwarfGuards:    ['Dwarf guards',      1, 5, 3, [4, 3, 2],    [],        [],        5],
  dwarfCrossbows: ['Dwarf crossbows',   1, 3, 3, [3, 2],       [],        [4, 3],    4],
  elfArchers:     ['Elf archers',       2, 2, 3, [2, 1],       [],        [5, 3],    4, 'volley', 'pathfinder'],
  elfRiders:      ['Elf riders',        3, 3, 3, [3, 2],       [5, 3],    [3, 2],    6, 'mounted', 'pathfinder'],
  goblinRaiders:  ['Goblin raiders',    2, 2, 1, [3, 2],       [],        [],        2, 'irregular'],
  wolfRiders:     ['Wolf riders',       3, 2, 1, [3, 2],       [4, 3],    [],        3, 'mounted'],
  trolls:         ['Trolls',            1, 3, 2, [5, 4, 3, 2], [],        [],        5],
  skeletons:      ['Skeletons',         1, 2, 1, [3, 2],       [],        [],        2, 'fearless'],
  barrowKnights:  ['Barrow knights',    2, 4, 2, [4, 3, 2],    [5, 4, 3], [],        6, 'mounted', 'fearless'],
  freeLances:     ['Free lances',       2, 3, 1, [3, 2, 1],    [5, 4, 2], [],        4, 'mounted'],
  sellswords:     ['Sellswords',        2, 3, 1, [4, 2],       [],        [],        3, 'swordsmen'],
};

export const CATALOGUE: ReadonlyMap<string, UnitKind> = new Map(
  Object.entries(ROWS).map(([kind, [name, move, defence, morale, melee, charge, missile, cost, ...traits]]) => [
    kind,
    { name, move, defence, morale, melee, charge, missile, cost, traits },
  ]),
);

/** A card's name in English. */
export const nameOf = (card: Pick<Card, 'kind' | 'name'>): string =>
  card.name ?? CATALOGUE.get(card.kind ?? '')?.name ?? card.kind ?? '';
