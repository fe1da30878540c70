import { expect, test } from 'vitest';
import { reinforcementsOf } from './income.ts';
import { scene } from './testing/scene.ts';

test.each([
  ['capital', 10_000],
  ['mining', 7_500],
  ['agricultural', 5_000],
  ['shipyard', 2_500],
  ['energy', 500],
])('G5: a planet of type %s pays %i', (type, income) => {
  const game = scene(`
    A ${type} red 1
    B capital blue 1`).begin();
  expect(game.seen('incomeTaken')[0].credits).toBe(income);
});

test('G6: only a whole sector adds its bonus, and credits carry over', () => {
  const game = scene(
    `
    A capital:North red 1
    B energy:North  red 1
    C energy:South  red 1
    D capital:South blue 1`,
    { players: [{ credits: 7 }] },
  ).begin();
  expect(game.player().credits).toBe(7 + 10_000 + 500 + 500 + 1_000);
});

test('G7: troops are due by planets held, and larger maps go on by thirds', () => {
  const { rules } = scene('A capital red 1\nB capital blue 1').state;
  const due = (planets) =>
    reinforcementsOf({ capital: 1, mining: planets - 1, agricultural: 0, shipyard: 0, energy: 0 }, rules);
  const table = {
    1: 3,
    11: 3,
    12: 4,
    14: 4,
    15: 5,
    20: 6,
    21: 7,
    26: 8,
    29: 9,
    32: 10,
    33: 11,
    35: 11,
    36: 12,
    41: 13,
    42: 14,
    100: 33,
  };
  expect(Object.keys(table).map(Number).map(due)).toEqual(Object.values(table));
});
