import { expect, test } from 'vitest';
import { placingsAt } from './table-result.ts';

test.each([
  [
    ['ada ', 'Bob'],
    [['a'], ['b']],
  ],
  [
    ['Ada', 'Robert'],
    [['a'], []],
  ],
  [
    ['Player 1', 'Player 2'],
    [['b'], ['a']],
  ],
])("a tool's players %j are found at a club's table", (names, placings) => {
  expect(placingsAt({ names: ['Bob', 'Ada'], players: ['b', 'a'] }, { names, placings: [[0], [1]] })).toEqual(placings);
});
