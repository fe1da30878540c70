import { expect, test } from 'vitest';
import { BLUE, scene } from './testing/scene.ts';

const realm = (player = {}) =>
  scene(
    `
    A capital      red 1
    B capital      red 1
    C agricultural red 1
    D energy       red 1
    E mining       red 1
    F shipyard     red 1
    G agricultural red 1
    H energy       red 1
    I shipyard     red 1
    J energy       red 1
    K capital      blue 1`,
    { players: [{ credits: 100_000, ...player }] },
  ).begin();

test('G8: reinforcements are shared among any capitals held', () => {
  const game = realm().play({ type: 'place', planet: 'A', troops: 1 }).play({ type: 'place', planet: 'B', troops: 2 });
  expect([game.planet('A'), game.planet('B')]).toEqual(['red 2', 'red 3']);
  expect(game.refusal({ type: 'place', planet: 'A', troops: 1 })).toBe('G7 tooFewToPlace');
});

test("G8: they go nowhere else, and not in another player's turn", () => {
  expect(realm().refusal({ type: 'place', planet: 'C', troops: 1 })).toBe('G8 notACapital');
  expect(realm().refusal({ type: 'place', planet: 'K', troops: 1 })).toBe('G8 notYourPlanet');
  expect(realm().refusal({ type: 'place', planet: 'K', troops: 1 }, BLUE)).toBe('G4 notYourTurn');
});

test('G8: a player may take fewer, and cannot come back for the rest', () => {
  const game = realm().play({ type: 'place', planet: 'A', troops: 1 }).done();
  expect(game.refusal({ type: 'place', planet: 'A', troops: 1 })).toBe('G8 notNow');
});

test('G8: with no capital they are lost', () => {
  expect(scene('A agricultural red 2\nB capital blue 1').begin().player()).toMatchObject({
    troopsDue: 0,
    step: 'move',
  });
});

test("G9: a troop is bought at its planet's price, and stands there", () => {
  const game = realm();
  for (const planet of 'CDE') game.play({ type: 'recruit', planet });
  expect(game.seen('recruited').map(({ price }) => price)).toEqual([7_500, 6_000, 11_500]);
  expect(game.player().accounts.recruits).toBe(25_000);
  expect(game.planet('D')).toBe('red 2');
});

test('G9: one a planet, five a turn, none on capitals or shipyards, and none on credit', () => {
  const game = realm().play({ type: 'recruit', planet: 'C' });
  expect(game.refusal({ type: 'recruit', planet: 'C' })).toBe('G9 alreadyRecruited');
  expect(game.refusal({ type: 'recruit', planet: 'A' })).toBe('G9 sellsNoTroops');
  expect(game.refusal({ type: 'recruit', planet: 'F' })).toBe('G9 sellsNoTroops');
  for (const planet of 'DEGH') game.play({ type: 'recruit', planet });
  expect(game.refusal({ type: 'recruit', planet: 'J' })).toBe('G9 recruitLimit');
  const poor = scene('A capital red 1\nB energy red 1\nC mining red 1\nD capital blue 1').begin();
  expect(poor.play({ type: 'recruit', planet: 'C' }).play({ type: 'recruit', planet: 'B' }).player().credits).toBe(500);
  const poorer = scene('A capital red 1\nB mining red 1\nC mining red 1\nD capital blue 1', { income: { mining: 0 } });
  expect(poorer.begin().refusal({ type: 'recruit', planet: 'B' })).toBe('G9 tooFewCredits');
});

const track = [
  { ship: 'fighter', due: 1 },
  { ship: 'corvette', due: 1 },
  { ship: 'corvette', due: 2 },
];

test('G10: finished ships must be placed, on shipyards of their owner', () => {
  const game = realm({ track });
  expect(game.refusal({ type: 'done' })).toBe('G10 mustLaunch');
  expect(game.refusal({ type: 'launch', planet: 'A', ships: 'f' })).toBe('G10 notAShipyard');
  expect(game.refusal({ type: 'launch', planet: 'F', ships: 'cc' })).toBe('G10 shipsNotFinished');
  game.play({ type: 'launch', planet: 'F', ships: 'f' }).play({ type: 'launch', planet: 'I', ships: 'c' }).done();
  expect([game.planet('F'), game.planet('I')]).toEqual(['red 1 f', 'red 1 c']);
  expect(game.player().track).toEqual([{ ship: 'corvette', due: 2 }]);
});

test('G10: with one shipyard nobody is asked, and with none the ships wait', () => {
  const one = scene('A capital red 1\nB shipyard red 1\nC capital blue 1', { players: [{ track }] }).begin();
  expect(one.planet('B')).toBe('red 1 fc');
  const none = scene('A capital red 2\nB shipyard blue 1', { players: [{ track }] })
    .begin()
    .done();
  expect(none.player()).toMatchObject({ track, step: 'move' });
});
