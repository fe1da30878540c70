import { expect, test } from 'vitest';
import { moveOf, scene } from './testing/scene.ts';

const front = () =>
  scene(
    `
    A capital red 4 fc
    B mining  red 1 d
    C energy
    D capital blue 2`,
    { lanes: 'AB BC AD BD CD' },
  ).at('move');

test('G17: units move one lane, and an empty planet joins the player', () => {
  const game = front().move('A>B 3 f, B>C 1 d').done();
  expect([...'ABC'].map((name) => game.planet(name))).toEqual(['red 1 c', 'red 3 f', 'red 1 d']);
  expect(front().refusal(moveOf('A>C 1'))).toBe('G17 noLane');
  expect(front().refusal(moveOf('D>C 1'))).toBe('G17 notYourPlanet');
});

test('G17: a unit that has arrived cannot move on', () => {
  expect(front().refusal(moveOf('A>B 3, B>C 2'))).toBe('G18 tooFewTroops');
  expect(front().refusal(moveOf('A>B 1 f, B>C 1 f'))).toBe('G18 tooFewShips');
});

test('G17: a move onto another player is an attack, and no combat comes before the moves are made', () => {
  const game = front().move('A>D 3');
  expect(game.refusal({ type: 'attack', planet: 'D' })).toBe('G19 notNow');
  expect(game.done().choices()).toMatchObject({ step: 'combat', attacks: [game.id('D')] });
  expect(game.refusal(moveOf('A>B 0 f'))).toBe('G17 notNow');
});

test('G17: a planned march can be changed or cancelled', () => {
  const game = front().move('A>D 3').move('A>D 1').move('A>B 2');
  expect(game.player().marches.map(({ troops }) => troops)).toEqual([1, 2]);
  expect(game.move('A>D 0').player().marches).toHaveLength(1);
});

test('G18: a troop stays behind, which may be one that has just arrived', () => {
  expect(front().refusal(moveOf('A>B 2, A>D 2'))).toBe('G18 mustLeaveGarrison');
  expect(front().refusal(moveOf('B>C 1'))).toBe('G18 mustLeaveGarrison');
  const relieved = front().move('A>B 1').move('B>C 1');
  expect(relieved.refusal(moveOf('A>B 0'))).toBe('G18 mustLeaveGarrison');
});

test("G18: a ship enters a planet that is not the player's only with troops", () => {
  expect(front().refusal(moveOf('B>C 0 d'))).toBe('G18 shipsNeedTroops');
  expect(front().refusal(moveOf('B>D 0 d'))).toBe('G18 shipsNeedTroops');
  expect(front().refusal(moveOf('B>A 0 d'))).toBeNull();
  expect(front().refusal(moveOf('B>D 0 d, A>D 1'))).toBeNull();
});

test('G18: forces sent at one planet from several form one attack', () => {
  const game = front().move('A>B 1, B>D 1 d, A>D 2 f').done();
  expect(game.board.attacks).toHaveLength(1);
  expect(game.rolls(8, 6, 6, 1, 1).play({ type: 'attack', planet: 'D' }).planet('D')).toBe('red 3 fd');
});

test('the choices offer what can still leave each planet', () => {
  const offered = (game) => game.choices().sorties.map(({ from, troops, targets }) => [from, troops, targets]);
  expect(offered(front())).toEqual([
    [0, 3, [1, 3]],
    [1, 0, [0]],
  ]);
  expect(offered(front().move('A>B 3 fc'))).toEqual([[1, 1, [0, 2, 3]]]);
});
