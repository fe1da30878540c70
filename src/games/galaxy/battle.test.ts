import { expect, test } from 'vitest';
import { fleet, scene } from './testing/scene.ts';

const twoFronts = (options) =>
  scene(
    `
    A capital red 4 f
    B mining  blue 2 c
    C capital red 5 d
    D energy  blue 1
    E capital blue 1`,
    options,
  ).at('move');

const attackB = { type: 'attack', planet: 'B' };

test('G19: the attacker takes his battles in any order, and must fight them all', () => {
  const game = twoFronts().move('A>B 3, C>D 1').done();
  game.rolls(6, 1).play({ type: 'attack', planet: 'D' });
  expect(game.planet('D')).toBe('red 1');
  expect(game.refusal({ type: 'done' })).toBe('G19 battlesLeft');
  expect(game.refusal({ type: 'attack', planet: 'E' })).toBe('G19 noAttackThere');
});

test('G19: a battle can be fought one roll at a time, but not left for another', () => {
  const game = twoFronts()
    .move('A>B 3, C>D 1')
    .done()
    .rolls(6, 2, 1, 4, 3)
    .play({ ...attackB, once: true });
  expect(game.seen('rolled')).toMatchObject([{ attackerLosses: [game.id('A')], defenderLosses: 1 }]);
  expect(game.choices()).toEqual({ step: 'battle', planet: game.id('B') });
  expect(game.refusal({ type: 'attack', planet: 'D' })).toBe('G22 battleUnderWay');
});

test('G20: ships are never casualties, but go down with the last troop', () => {
  const won = twoFronts().move('A>B 3 f').done().rolls(6, 6, 6, 2, 2).play(attackB);
  expect(won.planet('B')).toBe('red 3 f');
  expect(won.seen('conquered')[0].shipsLost).toEqual(fleet('c'));

  const lost = twoFronts().move('A>B 1 f').done().rolls(2, 2).play(attackB);
  expect([lost.planet('A'), lost.planet('B')]).toEqual(['red 3', 'blue 2 c']);
  expect(lost.seen('repelled')[0].shipsLost).toEqual(fleet('f'));
});

test('G22: an attack can be called off after a roll, and not before', () => {
  const game = twoFronts().move('A>B 3 f').done();
  expect(game.refusal({ type: 'callOff' })).toBe('G22 noBattleToCallOff');
  game
    .rolls(2, 2, 2, 6, 6)
    .play({ ...attackB, once: true })
    .play({ type: 'callOff' });
  expect(game.planet('A')).toBe('red 2 f');
  expect(game.board.attacks).toEqual([]);
});

test('G22: each loss comes from the largest contingent, ties by map order, and survivors go home', () => {
  const game = twoFronts().move('C>B 4, A>B 3').done();
  game.rolls(2, 2, 2, 6, 6, 2, 2, 2, 6, 6).play({ ...attackB, stopAt: 3 });
  expect(game.seen('rolled').flatMap(({ attackerLosses }) => attackerLosses)).toEqual([...'CACA'].map(game.id));
  expect([game.planet('A'), game.planet('C')]).toEqual(['red 2 f', 'red 3 d']);
});

test('G22: ships go home while any troop survives, even if their own contingent has none left', () => {
  const game = twoFronts()
    .move('A>B 1 f, C>B 1')
    .done()
    .rolls(2, 2, 6)
    .play({ ...attackB, stopAt: 1 });
  expect([game.planet('A'), game.planet('C')]).toEqual(['red 3 f', 'red 5 d']);
});

test('G22: a winning force moves in whole', () => {
  const game = twoFronts().move('A>B 3 f, C>B 4 d').done().rolls(8, 6, 6, 1, 1).play(attackB);
  expect([...'ABC'].map((name) => game.planet(name))).toEqual(['red 1', 'red 7 fd', 'red 1']);
});

test('with ties to nobody, a tied roll costs nothing and the battle goes on', () => {
  const game = twoFronts({ ties: 'nobody' })
    .move('C>D 1')
    .done()
    .rolls(3, 3, 4, 3)
    .play({ type: 'attack', planet: 'D' });
  expect(game.seen('rolled')).toHaveLength(2);
  expect(game.planet('D')).toBe('red 1');
});
