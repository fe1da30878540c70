// Three players, of whom the first attacks the second far from the third.
import { expect, test } from 'vitest';
import { Match, resolveRules } from '../core/match.ts';
import { streamOf } from '../core/stream.ts';
import { valueOf } from '../core/testing/sitting.ts';
import { campaign } from './campaign/index.ts';
import { galaxy } from './galaxy/galaxy.ts';
import { mapOf } from './galaxy/testing/scene.ts';

const map = mapOf('A:capital B:capital C:shipyard D:agricultural E:energy F:capital', 'AB BC CD DE EF');
const HUMANS = new Array(3).fill({ kind: 'human' });

function beforeTheAttack(game, defenders, options) {
  const planets = [
    { planet: 'A', owner: 0, troops: 30 },
    { planet: 'B', owner: 1, troops: defenders },
    { planet: 'F', owner: 2 },
  ];
  const position = { planets, players: [{ credits: 1e5 }, {}, {}] };
  const rules = valueOf(resolveRules(game, HUMANS, { map, position, ...options }));
  const match = Match.setUp(game, rules, HUMANS, streamOf({ secret: 'a', nonces: [] }));
  const play = (seat, action) => valueOf(match.submit(seat, action));
  match.start();
  while ((match.state.galaxy ?? match.state).board.players[0].step !== 'move') play(0, { type: 'done' });
  play(0, { type: 'move', marches: [{ from: 0, to: 1, troops: 8 }] });
  play(0, { type: 'done' });
  return { match, play, attack: () => play(0, { type: 'attack', planet: 1 }) };
}

test.each([
  [galaxy, 'ask'],
  [campaign, 'hold'],
])('G36: a refusal does not tell of a battle out of sight (%#)', (game, mode) => {
  const { match, attack } = beforeTheAttack(game, 6, { fog: true, standingOrders: { mode } });
  const before = match.submit(2, { type: 'done' }).refusal;
  attack();
  expect(match.waitingFor).toContain(1);
  expect([match.submit(2, { type: 'done' }).refusal, before.code]).toEqual([before, 'notYourTurn']);
});

test('a game ends when the only player who would not agree to is put out', () => {
  const { match, play, attack } = beforeTheAttack(galaxy, 1, { standingOrders: { mode: 'hold' } });
  for (const seat of [0, 2]) play(seat, { type: 'offerEnd', agree: true });
  expect(match.outcome).toBeNull();
  attack();
  expect(match.outcome.winners).toEqual([0]);
});
