import { expect, test } from 'vitest';
import { Match, resolveRules } from '../../core/match.ts';
import { streamOf } from '../../core/stream.ts';
import { valueOf } from '../../core/testing/sitting.ts';
import { galaxy } from './galaxy.ts';
import { BLUE, GOLD, GREEN, RED, scene } from './testing/scene.ts';

const teams = [
  [RED, GREEN],
  [BLUE, GOLD],
];
const HUMANS = Array(4).fill({ kind: 'human' });
const inTeams = (drawing, options) => scene(drawing, { teams, ...options });
const ROW = 'A capital red 4 f\nB energy green 1\nC energy red 1\nD capital blue 5\nE capital gold 1';
const WIN = [6, 6, 6, 1];
const rich = [{ credits: 50_000 }];

test("G35: a march onto a teammate's planet gives him the units, ships alone too", () => {
  const game = inTeams(ROW).at('move').move('A>B 2').done();
  expect([game.planet('B'), game.seen('battleBegan')]).toEqual(['green 3', []]);
  expect(inTeams(ROW).at('move').move('A>B 0 f').done().planet('B')).toBe('green 1 f');
});

test("G35: a transfer passes through a teammate's planets, and cannot end on one", () => {
  const game = inTeams(ROW, { players: rich }).at('fortify');
  expect(game.refusal({ type: 'transfer', from: 'A', to: 'B', troops: 1 })).toBe('G25 notYourPlanet');
  game.play({ type: 'transfer', from: 'A', to: 'C', troops: 2 });
  expect([game.planet('C'), game.player().credits]).toEqual(['red 3', 42_000]);
});

test('G35: credits go to a teammate alone', () => {
  const game = inTeams(ROW, { players: rich }).at('fortify');
  const give = (to, credits) => ({ type: 'give', to, credits });
  expect([give(BLUE, 1), give(RED, 1), give(GREEN, 50_001)].map((action) => game.refusal(action))).toEqual([
    'G35 notATeammate',
    'G35 notATeammate',
    'G35 tooFewCredits',
  ]);
  game.play(give(GREEN, 20_000));
  expect([game.player().credits, game.player(GREEN).credits]).toEqual([30_000, 20_000]);
});

test("G35: a retreat may end on a teammate's planet, and a surge never does", () => {
  const drawing = 'A capital red 6\nB energy blue 2\nC capital gold 1\nD capital green 1\nE energy blue 1';
  const game = inTeams(drawing, { lanes: 'AB BC BD DE', standingOrders: { mode: 'ask' } }).at('move');
  game.move('A>B 5').done().play({ type: 'attack', planet: 'B' }).play({ type: 'retreat', to: 'C' }, BLUE);
  expect([game.planet('B'), game.planet('C')]).toEqual(['red 5', 'gold 3']);
  expect(game.refusal({ type: 'surge', from: 'B', to: 'D', troops: 2 })).toBe('G23 notAnEnemy');
});

test('G35: teammates who make for one empty planet do not fight', () => {
  const drawing = 'A capital red 4\nB energy\nC capital green 3\nD capital blue 1\nE capital gold 1';
  const game = inTeams(drawing, { style: 'simultaneous' }).at('move').move('A>B 3').move('C>B 2', GREEN);
  for (const seat of [RED, BLUE, GREEN, GOLD]) game.done(seat);
  expect([game.planet('B'), game.seen('rolled')]).toEqual(['red 5', []]);
});

test("G35: units stay at home if rebels have emptied the teammate's planet that they were sent to", () => {
  const drawing = 'A capital red 4\nB energy green 1\nC capital green 1\nD capital blue 1\nE capital gold 1';
  const game = inTeams(drawing, { style: 'simultaneous' }).at('move').move('A>B 3');
  const emptied = { type: 'planetEmptied', seat: GREEN, planet: 1, shipsLost: game.board.planets[1].ships };
  game.table.emit({ type: 'drafted', seat: GREEN, event: emptied });
  for (const seat of [RED, BLUE, GREEN, GOLD]) game.done(seat);
  expect([game.planet('A'), game.planet('B')]).toEqual(['red 4', 'empty']);
});

test('G34, G35: a team wins together, a member who is out included', () => {
  const game = inTeams('A capital red 4\nB capital blue 1\nC capital gold 1\nD capital green 1', { lanes: 'AB AD CD' });
  for (const [seat, planet] of [
    [GREEN, 3],
    [GOLD, 2],
  ]) {
    game.table.emit({ type: 'planetEmptied', seat, planet });
    game.table.emit({ type: 'eliminated', seat, heir: null, hand: game.player(seat).hand, cards: 0 });
  }
  game
    .at('move')
    .move('A>B 3')
    .done()
    .rolls(...WIN)
    .play({ type: 'attack', planet: 'B' });
  expect(galaxy.outcome(game.state)).toMatchObject({ winners: [RED, GREEN], placings: teams });
});

test('G35: a team plays on until all of it has resigned, and one who has resigned does not win', () => {
  const game = inTeams(ROW).at('move');
  for (const seat of [RED, BLUE]) galaxy.resign(game.table, seat);
  expect(game.board.ending).toBeNull();
  galaxy.resign(game.table, GOLD);
  expect(galaxy.outcome(game.state)).toMatchObject({ winners: [GREEN], placings: [[GREEN], [GOLD], [BLUE], [RED]] });
});

test("G35: a teammate's hand and plan are seen, and his planning makes no decision stale", () => {
  const rules = valueOf(resolveRules(galaxy, HUMANS, { teams, style: 'simultaneous' }));
  const match = Match.setUp(galaxy, rules, HUMANS, streamOf({ secret: 'teams', nonces: [] }));
  match.start();
  const before = [GREEN, BLUE].map((seat) => match.status(seat));
  const planet = match.state.board.planets.findIndex(({ owner }) => owner === RED);
  valueOf(match.submit(RED, { type: 'place', planet, troops: 3 }));
  const seenBy = (viewer) => {
    const { drafts, board } = match.view(viewer);
    return [drafts[RED]?.board.planets[planet].troops, board.players[RED].hand !== null];
  };
  expect([GREEN, BLUE, null].map(seenBy)).toEqual([
    [5, true],
    [undefined, false],
    [undefined, false],
  ]);
  expect([GREEN, BLUE].map((seat) => match.status(seat))).toEqual([
    { ...before[0], version: before[0].version + 1 },
    before[1],
  ]);
});

test.each([
  [
    'teamsListEverySeat',
    [
      [0, 1],
      [2, 2],
    ],
  ],
  [
    'teamsListEverySeat',
    [
      [0, 1],
      [2, 4],
    ],
  ],
  ['teamsUneven', [[0], [1, 2, 3]]],
  ['teamsUneven', [[0, 1, 2, 3]]],
  ['teamsUneven', [[0], [1], [2], [3]]],
])('G35: teams are refused as %s: %j', (code, given) =>
  expect(resolveRules(galaxy, HUMANS, { teams: given }).refusal.code).toBe(code),
);

test("G21: an automatic retreat takes an empty planet before a teammate's, where the army would be his no more", () => {
  const drawing = 'A capital red 12\nB capital blue 3\nC mining gold 1\nD mining\nE capital green 1';
  const game = inTeams(drawing, { lanes: 'AB BC BD AE', standingOrders: { mode: 'retreat', below: 0.25 } });
  game.at('move').move('A>B 11').done().play({ type: 'attack', planet: 'B' });
  expect([game.planet('C'), game.planet('D')]).toEqual(['gold 1', 'blue 3']);
});
