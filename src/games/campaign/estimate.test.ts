import { expect, test } from 'vitest';
import { PLANET_TYPES } from '../galaxy/map.ts';
import { fieldChance } from './index.ts';
import { fleet, war } from './testing/war.ts';

const { rules } = war('A capital red 1\n B capital blue 1').state;
const chance = (attackers, defenders, { type = 'shipyard', ours = '', theirs = '' } = {}) =>
  fieldChance({ troops: attackers, ships: fleet(ours) }, { troops: defenders, ships: fleet(theirs) }, type, rules);

const SIZES = [2, 4, 5, 7, 10, 15, 16, 30, 100, 10_000];

// Bots search for the fewest troops that give good odds, by halving.
test('the estimate never falls with more attackers, nor rises with more defenders', () => {
  for (const type of PLANET_TYPES) {
    for (const other of SIZES) {
      const rising = SIZES.map((troops) => Math.round(100 * chance(troops, other, { type })));
      const falling = SIZES.map((troops) => Math.round(100 * chance(other, troops, { type })));
      expect([rising, falling]).toEqual([rising.toSorted((a, b) => a - b), falling.toSorted((a, b) => b - a)]);
    }
  }
});

test('C7: by the estimate, equal forces are even, twice the force wins, and each ship helps', () => {
  expect(Math.abs(chance(9, 9) - 0.5)).toBeLessThan(0.1);
  expect(Math.min(chance(14, 7), 1 - chance(7, 14))).toBeGreaterThan(0.9);
  for (const troops of [5, 9, 15]) {
    for (const ship of 'fcd') {
      expect(chance(troops, troops, { ours: ship })).toBeGreaterThan(chance(troops, troops));
      expect(chance(troops, troops, { theirs: ship })).toBeLessThan(chance(troops, troops));
    }
  }
});
