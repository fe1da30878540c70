import { expect, test } from 'vitest';
import { intervalOf, standingsOf } from './tournament.ts';

const game = (winners, rounds, order) => ({ outcome: { winners, rounds, order }, actions: 10 });

test('wins follow the bots as they rotate, and the seats in their order of play', () => {
  const results = [game([0], 4), game([0], 9), game([1], 6, [1, 0]), game([0, 1], 7), { outcome: null, actions: 99 }];
  expect(standingsOf(results, 2)).toEqual({
    games: 5,
    finished: 4,
    draws: 1,
    winsByBot: [1, 2],
    winsBySeat: [3, 0],
    medianRounds: 6.5,
    longestRounds: 9,
    actions: 139,
  });
});

test('an interval narrows with more games, and a clean sweep is not certainty', () => {
  const rounded = (wins, games) => intervalOf(wins, games).map((share) => share.toFixed(3));
  expect(rounded(5, 10)).toEqual(['0.237', '0.763']);
  expect(rounded(500, 1000)).toEqual(['0.469', '0.531']);
  expect(rounded(10, 10)).toEqual(['0.722', '1.000']);
});
