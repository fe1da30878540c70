import { expect, test } from 'vitest';
import { botSeats, diceSeedOf } from './bots/arena.ts';
import { botsOf } from './bots/registry.ts';
import { Match, resolveRules } from './core/match.ts';
import { streamOf } from './core/stream.ts';
import { gameNamed } from './games/registry.ts';
import * as library from './index.ts';

const { attackOdds, campaign, conquestChance, fastDice, galaxy, tableOf, warCards } = library;

test('the library exports this and no more', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'attackOdds campaign conquestChance fastDice galaxy tableOf warCards',
  );
  for (const game of [galaxy, warCards, campaign]) {
    expect(Object.keys(game).sort().join(' ')).toBe(
      'apply check choices clone follow id imagine outcome play seats view waitingFor',
    );
  }
});

function openingView(id) {
  const [engine, seats] = [gameNamed(id), botSeats(['easy', 'easy'])];
  const match = Match.setUp(engine, resolveRules(engine, seats).value, seats, streamOf(diceSeedOf(id)));
  match.start();
  return match.view(0);
}

test.each([galaxy, warCards, campaign])('a bot looks ahead in $id with the calls that the manual gives', (game) => {
  const dice = fastDice(1);
  const start = game.imagine(openingView(game.id), dice);
  const state = game.clone(start);
  const opening = structuredClone(game.view(start, null));
  for (let step = 0; step < 20; step++) {
    const [seat] = game.waitingFor(state);
    const action = botsOf(game.id).easy.decide(game.view(state, seat), seat, { dice, effort: 1 });
    expect(game.choices(state, seat)).not.toBeNull();
    expect(game.check(state, seat, action)).toBeNull();
    game.play(tableOf(game, state, dice), seat, action);
  }
  expect(game.outcome(state)).toBeNull();
  expect(game.view(state, null)).not.toEqual(opening);
  expect(game.view(start, null)).toEqual(opening);
});

test('the odds take the arguments that the manual gives', () => {
  const { rules, board } = openingView('galaxy');
  const force = (troops) => ({ troops, ships: board.planets[0].ships });
  expect(conquestChance(force(1), force(1), rules)).toBeCloseTo(15 / 36, 12);
  expect(conquestChance(force(3), force(3), rules, 2)).toBeLessThan(conquestChance(force(3), force(3), rules));
  expect(attackOdds(4, 3)).toEqual({ miss: 2 / 9, fallBack: 1 / 9, hit: 4 / 9, rout: 1 / 9, destroyed: 1 / 9 });
});
