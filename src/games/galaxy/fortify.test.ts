import { expect, test } from 'vitest';
import { BLUE, scene } from './testing/scene.ts';

const ring = (credits) =>
  scene(
    `
    A capital red 5 fd
    B energy  red 1
    C energy  red 1
    D energy  red 1
    E capital blue 2
    F energy  red 1`,
    { lanes: 'AB BC CD DE EA EF', players: [{ credits }] },
  )
    .grounded('A', 'd')
    .at('fortify');

const transfer = (from, to, troops, ships = '') => ({ type: 'transfer', from, to, troops, ships });

test("G25: a troop costs 2,000 and a ship 5,000 for each lane of the shortest way through the player's own planets", () => {
  const game = ring(30_000).play(transfer('A', 'D', 2, 'f'));
  expect(game.player().credits).toBe(30_000 - 3 * (2 * 2_000 + 5_000));
  expect([game.planet('A'), game.planet('D')]).toEqual(['red 3 d', 'red 3 f']);
});

test('G25: as often as credits allow', () => {
  const game = ring(5_999)
    .play(transfer('A', 'B', 1))
    .play(transfer('B', 'C', 1));
  expect(game.refusal(transfer('C', 'D', 1))).toBe('G25 tooFewCredits');
  expect(game.done().waitingFor()).toEqual([BLUE]);
});

test('G25: leaving a troop, with no grounded ship, and never through or to another player', () => {
  const game = ring(100_000);
  expect(game.refusal(transfer('A', 'B', 5))).toBe('G25 mustLeaveGarrison');
  expect(game.refusal(transfer('A', 'B', 0, 'd'))).toBe('G16 shipsGrounded');
  expect(game.refusal(transfer('A', 'F', 1))).toBe('G25 noRoute');
  expect(game.refusal(transfer('A', 'E', 1))).toBe('G25 notYourPlanet');
  expect(game.refusal(transfer('A', 'B', 0))).toBe('G25 nothingSent');
  expect(game.choices().transfers).toMatchObject([{ from: 0, troops: 4, targets: [1, 2, 3] }]);
});

test('phases with nothing to decide pass by themselves', () => {
  const game = scene('A capital red 2\nB capital blue 2').at('move').done();
  expect([game.waitingFor(), game.player(BLUE).step]).toEqual([[BLUE], 'reinforce']);
});
