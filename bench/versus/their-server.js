// boardgame.io's server, with its default store, which is in memory.
import { fastDice } from '../../dist/core/dice.js';
import { streamOf } from '../../dist/core/stream.js';
import { galaxy } from '../../dist/games/galaxy/galaxy.js';
import { gameOf, load, stateOf } from './boardgame.js';
import { rulesFor } from './games.js';

const { Origins, Server } = load('boardgame.io/server');

const rules = rulesFor([{ kind: 'human' }, { kind: 'human' }]);

/** Planets and players are keyed by id, so that a patch names only what changed. */
function playerView({ G, playerID }) {
  const { board, drafts, standingOrders } = galaxy.view(stateOf(G, rules), playerID === null ? null : Number(playerID));
  return { board: { ...board, planets: { ...board.planets }, players: { ...board.players } }, drafts, standingOrders };
}

/** With a `seed`, every match rolls that seed's dice. */
export async function serve({ style, seed, deltaState }) {
  const dice = fastDice('served');
  const stream = seed ? streamOf(seed) : (_, sides) => dice.roll(sides);
  const game = { ...gameOf({ rules, style, stream }), playerView, deltaState };
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  // It hands `port` to `listen` as it is, and has no other way to stay on loopback.
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  return { origin: `http://127.0.0.1:${appServer.address().port}`, rules };
}

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
