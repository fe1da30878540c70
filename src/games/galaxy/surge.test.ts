import { expect, test } from 'vitest';
import { BLUE, scene } from './testing/scene.ts';

/** Red has taken B with 5 troops and a corvette, has landed on E, and has yet to fight for D. */
const breakthrough = (options) =>
  scene(
    `
    A capital red 9 c
    B mining  blue 1
    C energy  blue 1
    D energy  blue 1
    E energy
    F capital blue 1
    G energy`,
    { lanes: 'AB BC AD BD AE EF CF BG', players: [{ credits: 50_000 }], ...options },
  )
    .at('move')
    .move('A>B 5 c, A>D 1, A>E 2')
    .done()
    .rolls(6, 6, 6, 1)
    .play({ type: 'attack', planet: 'B' });

const surge = (from, to, troops, ships = '') => ({ type: 'surge', from, to, troops, ships });

test('G23: a surge leaves a planet just taken, between two battles, and is fought at once', () => {
  const game = breakthrough()
    .rolls(6, 6, 6, 1)
    .play(surge('B', 'C', 4, 'c'));
  expect([game.planet('B'), game.planet('C')]).toEqual(['red 1', 'red 4 c']);
  expect(game.choices()).toEqual({ step: 'combat', attacks: [game.id('D')], surges: [] });
  expect(game.refusal(surge('C', 'F', 3))).toBe('G23 alreadySurged');
});

test('G23: it leaves a troop, and needs a conquest from a player and an enemy neighbour with no attack pending', () => {
  const game = breakthrough();
  expect(game.choices().surges).toMatchObject([{ from: game.id('B'), troops: 4, targets: [game.id('C')] }]);
  expect(game.refusal(surge('B', 'C', 5))).toBe('G23 mustLeaveGarrison');
  expect(game.refusal(surge('E', 'F', 1))).toBe('G23 notJustConquered');
  expect(game.refusal(surge('B', 'G', 1))).toBe('G23 notAnEnemy');
  expect(game.refusal(surge('B', 'F', 1))).toBe('G23 noLane');
  expect(game.refusal(surge('B', 'D', 1))).toBe('G23 attackPending');
  expect(game.refusal(surge('B', 'C', 0, 'c'))).toBe('G18 shipsNeedTroops');
});

test('G23: it is still offered after the last battle, against a planet that held too, but not once combat is over', () => {
  const game = breakthrough().rolls(1, 6).play({ type: 'attack', planet: 'D' });
  expect(game.refusal(surge('B', 'D', 4))).toBeNull();
  expect(game.done().refusal(surge('B', 'D', 4))).toBe('G23 notNow');
});

test('G23: the defender of a surge may retreat', () => {
  const game = breakthrough()
    .play({ type: 'standingOrders', orders: { mode: 'ask' } }, BLUE)
    .play(surge('B', 'C', 4));
  expect(game.play({ type: 'retreat', to: 'F' }, BLUE).planet('C')).toBe('red 4');
});
