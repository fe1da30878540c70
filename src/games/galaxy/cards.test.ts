import { expect, test } from 'vitest';
import { unseenCards } from './cards.ts';
import { galaxy } from './galaxy.ts';
import { BLUE, fleet, RED, scene } from './testing/scene.ts';

const border = (options) =>
  scene(
    `
    A capital red 6
    B energy  blue 1
    C energy  blue 1
    D energy
    E capital blue 1`,
    { lanes: 'AB AC AD BE CE', ...options },
  );

const conquerTwo = (game, draw) =>
  game
    .at('move')
    .move('A>B 1, A>C 1')
    .done()
    .rolls(6, 1, 6, 1, draw)
    .play({ type: 'attack', planet: 'B' })
    .play({ type: 'attack', planet: 'C' });

test('G24: conquests earn one card, from a deck with 14 of each, and only its holder sees it', () => {
  const game = conquerTwo(border(), 15);
  expect(game.player().hand).toEqual(fleet('c'));
  expect(unseenCards(game.board, game.state.rules)).toEqual({ fighter: 14, corvette: 13, destroyer: 14 });
  expect(galaxy.view(game.state, BLUE).board.players[RED]).toMatchObject({ hand: null, cards: 1 });
  expect(galaxy.show(game.seen('cardDrawn')[0], BLUE)).toEqual({ type: 'cardDrawn', seat: RED, card: null });
});

test('G24: a retreat earns the card, and an empty planet does not', () => {
  const chased = border({ standingOrders: { mode: 'retreat', below: 1 } })
    .at('move')
    .move('A>B 1')
    .done();
  expect(chased.play({ type: 'attack', planet: 'B' }).player().cards).toBe(1);
  expect(border().at('move').move('A>D 1').done().player().cards).toBe(0);
});

test.each([
  ['fighter', 'fff', 3],
  ['corvette', 'ccc', 5],
  ['destroyer', 'ddd', 7],
  ['mixed', 'fcd', 9],
])('G24: a %s set, %s, gives %i troops', (set, hand, troops) => {
  const game = border({ players: [{ hand }] })
    .begin()
    .play({ type: 'trade', set });
  expect(game.planet('A')).toBe(`red ${6 + troops}`);
  expect([game.player().hand, game.board.discards]).toEqual([fleet(), fleet(hand)]);
});

test('G24: sets are traded after the draw too, any number, and their troops go at once on any planets held', () => {
  const game = conquerTwo(border({ players: [{ hand: 'fffcc' }] }), 12);
  game.play({ type: 'trade', set: 'corvette' }).play({ type: 'trade', set: 'fighter' });
  expect(game.refusal({ type: 'done' })).toBe('G24 mustPlaceTraded');
  expect(game.refusal({ type: 'placeTraded', planet: 'E', troops: 1 })).toBe('G24 notYourPlanet');
  expect(game.refusal({ type: 'placeTraded', planet: 'B', troops: 9 })).toBe('G24 tooFewToPlace');
  game.play({ type: 'placeTraded', planet: 'B', troops: 6 }).play({ type: 'placeTraded', planet: 'C', troops: 2 });
  expect([game.planet('B'), game.planet('C')]).toEqual(['red 7', 'red 3']);
});

test('G24: nobody is forced to trade, or may trade a set that he lacks or in another phase', () => {
  const game = border({ players: [{ hand: 'ffffffcc' }] }).begin();
  expect(game.refusal({ type: 'trade', set: 'mixed' })).toBe('G24 noSuchSet');
  expect(game.done().refusal({ type: 'trade', set: 'fighter' })).toBe('G24 notNow');
});

test('G24: three cards that make no set are asked about like three that do', () => {
  const asked = (hand) => conquerTwo(border({ players: [{ hand }] }), 1).waitingFor();
  expect([asked('ff'), asked('fc')]).toEqual([[RED], [RED]]);
});

test('G24: traded cards come back when the deck runs out, and with none left none is drawn', () => {
  const refilled = border({ cards: { ofEach: 1 }, players: [{}, { hand: 'fc' }] });
  refilled.board.discards = fleet('d');
  expect(conquerTwo(refilled, 1).player().hand).toEqual(fleet('d'));
  expect(refilled.board.discards).toEqual(fleet());
  expect(conquerTwo(border({ cards: { ofEach: 1 }, players: [{}, { hand: 'fcd' }] }), 1).player().cards).toBe(0);
});
