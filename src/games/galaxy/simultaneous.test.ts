import { expect, test } from 'vitest';
import { galaxy } from './galaxy.ts';
import { BLUE, GREEN, moveOf, RED, scene } from './testing/scene.ts';

const together = (drawing, options) => scene(drawing, { style: 'simultaneous', ...options });

/** The draws that shuffle the players into an initiative. */
const RED_FIRST = 2;
const BLUE_FIRST = 1;
const RED_BLUE_GREEN = [3, 2];

const WIN = [6, 6, 6, 1];

test('G28: a player plans in secret, and sees the others as the round began', () => {
  const game = together('A capital red 2\nB energy\nC capital blue 2').begin();
  const before = galaxy.view(game.state, BLUE);
  game.play({ type: 'place', planet: 'A', troops: 3 }).move('A>B 4').done();
  expect(galaxy.view(game.state, BLUE)).toEqual(before);
  expect([game.planet('A', RED), game.planet('A', BLUE), game.waitingFor()]).toEqual(['red 5', 'red 2', [BLUE]]);
  expect(game.refusal(moveOf('A>B 1'))).toBe('G28 committed');
  expect(game.done(BLUE).done(BLUE).planet('B')).toBe('red 4');
});

test('G29: forces that cross on a lane pass each other, and defend nothing meanwhile', () => {
  const game = together('A capital red 4\nB capital blue 4').at('move').move('A>B 3').move('B>A 3', BLUE);
  game
    .rolls(RED_FIRST, ...WIN, ...WIN)
    .done()
    .done(BLUE);
  expect([game.planet('A'), game.planet('B')]).toEqual(['blue 3', 'red 3']);
});

test('G26, G29: a player who loses his last planet stays in while his attack is pending', () => {
  const game = together('A capital red 4\nB capital blue 2').at('move').move('A>B 3').move('B>A 1', BLUE);
  game
    .rolls(RED_FIRST, ...WIN, 1, 6)
    .done()
    .done(BLUE);
  expect(game.seen('rolled')).toHaveLength(2);
  expect(game.board.ending.winners).toEqual([RED]);
});

test('G29: whether a move is an attack is judged after production', () => {
  const game = together('A capital red 2\nB energy blue 1\nC agricultural blue 5', {
    income: { agricultural: 0 },
  }).begin();
  game.done().move('A>B 1').done();
  game.play({ type: 'rebel', forces: [{ planet: 'B', troops: 1 }] }, BLUE).done(BLUE);
  expect([game.planet('B'), game.seen('battleBegan'), game.player().cards]).toEqual(['red 1', [], 0]);
});

test.each([
  ['the most troops', 2, 3, RED_FIRST, BLUE],
  ['initiative, in a tie', 2, 2, RED_FIRST, RED],
  ['initiative, in a tie', 2, 2, BLUE_FIRST, BLUE],
])('G29: an empty planet goes to %s, and the others attack it', (_, red, blue, initiative, lander) => {
  const game = together('A capital red 4\nB energy\nC capital blue 4')
    .at('move')
    .move(`A>B ${red}`)
    .move(`C>B ${blue}`, BLUE);
  game.rolls(initiative).done().done(BLUE);
  expect(game.seen('landed')).toMatchObject([{ seat: lander }]);
  expect(game.seen('battleBegan')).toMatchObject([{ attack: { seat: 1 - lander }, defender: lander }]);
});

test('G30: players take one battle each, in an order that reverses on each pass, each as he listed them', () => {
  const game = together(
    `
    A capital red 4
    B capital blue 4
    C energy  green 9
    D energy  green 9
    E energy  green 9`,
    { lanes: 'AC AD AE BC BD BE' },
  ).at('move');
  game.move('A>C 1, A>D 1, A>E 1').move('B>C 1, B>D 1, B>E 1', BLUE);
  game.play({ type: 'listAttacks', orders: [{ planet: 'E' }] });
  expect(game.refusal({ type: 'listAttacks', orders: [{ planet: 'B' }] })).toBe('G30 noAttackThere');
  expect(game.seen('initiativeDrawn')).toEqual([]);
  game
    .rolls(...RED_BLUE_GREEN)
    .done()
    .done(BLUE)
    .done(GREEN);
  const battles = game.seen('battleBegan').map(({ attack }) => 'RB'[attack.seat] + 'ABCDE'[attack.planet]);
  expect(battles).toEqual(['RE', 'BC', 'BD', 'RC', 'RD', 'BE']);
});

const race = (order) => {
  const game = together('A capital red 4\nB energy green 1\nC capital blue 4\nD capital green 1').at('move');
  game
    .move('A>B 3')
    .move('C>B 3', BLUE)
    .play({ type: 'listAttacks', orders: [{ planet: 'B', ...order }] }, BLUE);
  return game
    .rolls(...RED_BLUE_GREEN, ...WIN, 1, 1, 1, 6, 6)
    .done()
    .done(BLUE)
    .done(GREEN);
};

test('G30: an attack meets whoever holds the planet by then, and carries its stop-loss', () => {
  const game = race({ stopAt: 1 });
  expect(game.seen('battleBegan')[1].defender).toBe(RED);
  expect([game.planet('B'), game.planet('C')]).toEqual(['red 3', 'blue 2']);
});

test('G30: it may be called off before the first roll if that is someone new', () => {
  const game = race({ callOffIfNew: true });
  expect([game.seen('rolled').length, game.planet('C')]).toEqual([1, 'blue 4']);
});

test.each([
  ['a planet of their own next to the battle', 'AB AC CD', 'blue 2'],
  ['nowhere, and are lost', 'AB AC BD', 'blue 1'],
])('G22: survivors whose home has fallen go to %s', (_, lanes, atD) => {
  const game = together('A capital blue 4\nB capital red 4\nC energy red 9\nD energy blue 1', { lanes }).at('move');
  game
    .move('B>A 3')
    .move('A>C 3', BLUE)
    .play({ type: 'listAttacks', orders: [{ planet: 'C', stopAt: 1 }] }, BLUE);
  game
    .rolls(RED_FIRST, ...WIN, 1, 1, 1, 6, 6)
    .done()
    .done(BLUE);
  expect([game.planet('A'), game.planet('D')]).toEqual(['red 3', atD]);
});

test('G21, G30: a defender who wants to be asked holds up the battles until he answers', () => {
  const game = together('A capital red 4\nB capital blue 1\nC energy', { standingOrders: { mode: 'ask' } }).at('move');
  expect(game.move('A>B 3').done().done(BLUE).waitingFor()).toEqual([BLUE]);
  expect(game.play({ type: 'retreat', to: 'C' }, BLUE).board.stage).toBe('aftermath');
});

/** Red has taken B and blue has taken E, each with three troops and a card; blue has the initiative. */
function aftermath() {
  const game = together(
    `
    A capital red 4
    B energy  blue 1
    C energy  blue 1
    D capital blue 4
    E energy  red 1
    F energy  red 3`,
    { lanes: 'AB BC CD DE EB BF', players: [{ hand: 'fff', credits: 20_000 }, { credits: 20_000 }] },
  ).at('move');
  return game
    .move('A>B 3')
    .move('D>E 3', BLUE)
    .rolls(BLUE_FIRST, ...WIN, ...WIN, 39, 38)
    .done()
    .done(BLUE);
}

const surge = (from, to, troops) => ({ type: 'surge', from, to, troops });

test('G31: cards are drawn in order of initiative, and then everyone gives orders at once', () => {
  const game = aftermath();
  expect(game.seen('cardDrawn').map(({ seat }) => seat)).toEqual([BLUE, RED]);
  expect(game.waitingFor()).toEqual([RED, BLUE]);
  const before = galaxy.view(game.state, BLUE);
  game
    .play(surge('B', 'C', 2))
    .play({ type: 'trade', set: 'fighter' })
    .play({ type: 'placeTraded', planet: 'A', troops: 3 });
  expect(galaxy.view(game.state, BLUE)).toEqual(before);
});

test('G31: traded troops cannot surge, though one may stay behind', () => {
  const game = aftermath()
    .play({ type: 'trade', set: 'fighter' })
    .play({ type: 'placeTraded', planet: 'B', troops: 3 });
  expect(game.refusal(surge('B', 'C', 4))).toBe('G31 unitsResting');
  expect(game.refusal(surge('B', 'C', 3))).toBeNull();
});

test('G31: surges go in order of initiative with what is still there, and then come the transfers', () => {
  const game = aftermath()
    .play({ type: 'transfer', from: 'F', to: 'A', troops: 2 })
    .play(surge('B', 'C', 2));
  game
    .play(surge('E', 'B', 1), BLUE)
    .rolls(6, 1, 1, 6, /* red's surge */ 6, 1)
    .done()
    .done(BLUE);
  expect(game.seen('surged').map(({ seat, march }) => [seat, march.troops])).toEqual([
    [BLUE, 1],
    [RED, 1],
  ]);
  expect([...'ABC'].map((name) => game.planet(name))).toEqual(['red 3', 'red 1', 'red 1']);
  expect(game.board.players[RED].credits).toBe(12_000);
});

test('G31: orders that have become impossible are dropped unpaid, and the next round begins', () => {
  const game = aftermath()
    .play({ type: 'transfer', from: 'F', to: 'A', troops: 2 })
    .play(surge('B', 'C', 2));
  game
    .play(surge('E', 'B', 2), BLUE)
    .rolls(6, 6, 1, 6, 6, 1, 6, 6, 1)
    .done()
    .done(BLUE);
  expect(game.seen('lateOrderTaken').map(({ dropped }) => dropped)).toEqual([false, true, true]);
  expect([game.planet('F'), game.board.players[RED].credits]).toEqual(['red 3', 20_000]);
  expect([game.board.round, game.board.stage]).toEqual([2, 'planning']);
});

test('G31: a troop that is only ordered to a planet cannot be the one that stays behind a surge', () => {
  const game = scene('A capital red 9\nB mining blue 1\nC capital blue 5', {
    style: 'simultaneous',
    players: [{ credits: 1e5 }],
  });
  game.at('move').rolls(1, 6, 6, 6, 1).move('A>B 3').done().done(BLUE);
  game.play({ type: 'transfer', from: 'A', to: 'B', troops: 1 });
  const surge = (troops) => game.refusal({ type: 'surge', from: 'B', to: 'C', troops });
  expect([surge(3), surge(2)]).toEqual(['G31 unitsResting', null]);
});
