import { expect, test } from 'vitest';
import { fastDice } from '../../core/dice.ts';
import { tableOf } from '../../core/game.ts';
import { resolveRules } from '../../core/match.ts';
import { galaxy } from '../../games/galaxy/galaxy.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { RED, scene } from '../../games/galaxy/testing/scene.ts';
import { botSeats } from '../arena.ts';
import { chancesIn } from './coach.ts';
import { reasonFor } from './reasons.ts';

test('G11: to place some troops is blamed on food only when the rest cannot be fed', () => {
  const reasonWith = (credits) => {
    const { state } = scene('A capital red 4\nB capital blue 1').at('reinforce');
    Object.assign(state.board.players[RED], { credits, troopsDue: 8 });
    return reasonFor(positionOf(state, RED), { type: 'place', planet: 0, troops: 2 });
  };
  expect(reasonWith(100_000).code).toBe('atTheFront');
  expect(reasonWith(15_000)).toEqual({ code: 'feedsOnly', params: { count: 6 } });
});

test('G27: in the last round the team with more planets is ahead, though a rival holds more than any of its members', () => {
  const teams = [
    [0, 2],
    [1, 3],
  ];
  const rules = resolveRules(galaxy, botSeats(new Array(4).fill('normal')), { teams, roundLimit: 1 }).value;
  const table = tableOf(galaxy, galaxy.setup(rules, 4), fastDice('teams'));
  galaxy.start(table);
  const { board } = table.state;
  board.planets = board.planets.map((planet, id) => ({ ...planet, troops: 2, owner: id < 12 ? 0 : id < 24 ? 2 : 1 }));
  board.players[3] = { ...board.players[3], out: true };
  expect(chancesIn(table.state)[0]).toBeGreaterThan(0.8);
});
