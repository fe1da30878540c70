import { expect, test } from 'vitest';
import { galaxy } from './galaxy.ts';
import { BLUE, fleet, RED, scene } from './testing/scene.ts';

const siege = (standingOrders = { mode: 'ask' }, marches = 'A>B 5') =>
  scene(
    `
    A capital red 9
    B mining  blue 3 fd
    C energy
    D energy  blue 1
    E capital blue 2
    F energy  green 1
    G energy  blue 2`,
    { lanes: 'AB BC BD BE BF BG AD', standingOrders },
  )
    .grounded('B', 'f')
    .at('move')
    .move(marches)
    .done();

const attack = { type: 'attack', planet: 'B' };
const retreatTo = (to) => ({ type: 'retreat', to });

test('G21: the defender is asked before the first roll, and offered only his own and empty neighbours', () => {
  const game = siege().play(attack);
  expect(game.waitingFor()).toEqual([BLUE]);
  expect(game.choices(BLUE).retreats).toEqual([...'CDEG'].map(game.id));
  expect(game.refusal(retreatTo('F'), BLUE)).toBe('G21 retreatIntoEnemy');
  expect(game.refusal(retreatTo('B'), BLUE)).toBe('G21 noLane');
  expect(game.refusal({ type: 'callOff' }, RED)).toBe('G21 notYourTurn');
});

test('G21: all troops and fuelled ships go, grounded ones are lost, and an empty planet joins him', () => {
  const game = siege().play(attack).play(retreatTo('C'), BLUE);
  expect([game.planet('B'), game.planet('C')]).toEqual(['red 5', 'blue 3 d']);
  expect(game.seen('retreated')[0].shipsLost).toEqual(fleet('f'));
  expect(game.seen('rolled')).toEqual([]);
});

test('G21: he is asked again before each roll, unless he says when', () => {
  const game = siege().play(attack).rolls(6, 1, 1, 2, 2).play({ type: 'hold' }, BLUE);
  expect([game.seen('rolled').length, game.waitingFor()]).toEqual([1, [BLUE]]);
  game.play({ type: 'hold', askBelow: 0 }, BLUE);
  expect(game.board.battle).toBeNull();
  expect(game.seen('defenderAsked')).toHaveLength(2);
});

test('G21: retreating units join a battle still due, and may retreat again, but not to the planet just lost', () => {
  const game = siege({ mode: 'ask' }, 'A>B 4, A>D 4').play(attack).play(retreatTo('D'), BLUE);
  expect(game.planet('D')).toBe('blue 4 d');
  game.play({ type: 'attack', planet: 'D' });
  expect(game.seen('defenderAsked')).toHaveLength(1);
  expect(
    game
      .seen('rolled')[0]
      .defence.map(({ sides }) => sides)
      .sort(),
  ).toEqual([6, 8]);

  const again = siege({ mode: 'ask' }, 'A>B 4, A>D 4').play({ type: 'attack', planet: 'D' }).play(retreatTo('B'), BLUE);
  expect(again.play(attack).refusal(retreatTo('D'), BLUE)).toBe('G21 retreatIntoEnemy');
  expect(again.play(retreatTo('E'), BLUE).planet('E')).toBe('blue 6 d');
});

test('G21: orders to hold never ask', () => {
  const game = siege({ mode: 'hold' }).play(attack);
  expect([game.seen('defenderAsked'), game.seen('retreated'), game.board.battle]).toEqual([[], [], null]);
});

test('G21: orders to retreat go to the own neighbour with most troops, ties by map order, once the odds are under the figure', () => {
  const game = siege({ mode: 'retreat', below: 0.2 }).rolls(6, 6, 6, 2, 2).play(attack);
  expect(game.seen('rolled')).toHaveLength(1);
  expect(game.planet('E')).toBe('blue 3 d');
});

test('G21: with no planet of his own next door, they go to an empty one', () => {
  const standingOrders = { mode: 'retreat', below: 1 };
  const game = scene('A capital red 3\nB capital blue 1\nC energy', { standingOrders }).at('move').move('A>B 2').done();
  expect(game.play(attack).planet('C')).toBe('blue 1');
});

test('G21: orders can be changed at any time, answer a pending question, and are secret', () => {
  const game = siege()
    .play(attack)
    .play({ type: 'standingOrders', orders: { mode: 'retreat', below: 1 } }, BLUE);
  expect(game.planet('B')).toBe('red 5');
  expect(galaxy.view(game.state, RED).standingOrders).toEqual([{ mode: 'ask' }, null, null]);
});
