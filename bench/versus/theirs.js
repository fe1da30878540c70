// boardgame.io's side of the rows that are measured in one process.
import { diceSeedOf } from '../../dist/bots/arena.js';
import { fastDice } from '../../dist/core/dice.js';
import { streamOf } from '../../dist/core/stream.js';
import { unitsIn } from '../../dist/games/galaxy/fleet.js';
import { actionsFor } from './actions.js';
import { gameOf, load, stateOf } from './boardgame.js';
import { DUEL_RULES, RULES } from './games.js';

const { MCTSBot } = load('boardgame.io/ai');
const { Client } = load('boardgame.io/client');
const { InitializeGame } = load('boardgame.io/internal');

const dice = fastDice('playouts');

function replayGame({ seed, moves, board }, style) {
  const game = gameOf({ rules: RULES, style, stream: streamOf(diceSeedOf(seed)) });
  const client = Client({ game, numPlayers: board.players.length, debug: false });
  for (const { action } of moves) client.moves.act(action);
  return client.store.getState().G.board;
}

export const replay = (games, _times, style) => games.map((game) => replayGame(game, style));

/** Its search from `root`. `options` are MCTSBot's own. */
function searchFrom(root, style, options) {
  const { rules } = root;
  const game = gameOf({ rules, style, stream: (_, sides) => dice.roll(sides), from: root });
  const enumerate = (G, ctx, playerID) =>
    ctx.gameover
      ? []
      : actionsFor(stateOf(G, rules), Number(playerID)).map((action) => ({ move: 'act', args: [action] }));
  const state = InitializeGame({ game, numPlayers: root.board.players.length });
  return new MCTSBot({ game, enumerate, ...options }).play(state, state.ctx.currentPlayer);
}

export async function search(roots, iterations, playoutDepth, style) {
  for (const root of roots) await searchFrom({ ...root, rules: RULES }, style, { iterations, playoutDepth });
}

/** The seat's share of the board, where a planet counts as three units. */
function shareOf({ planets }, seat) {
  let own = 0;
  let all = 0;
  for (const planet of planets) {
    const worth = planet.owner === null ? 0 : 3 + unitsIn(planet);
    all += worth;
    if (planet.owner === seat) own += worth;
  }
  return own / all;
}

/**
 * MCTSBot as an opponent. Random playouts never reach the end of a game, so it is given an objective: a playout stops
 * when the turn ends, and scores the bot's share of the board.
 */
export async function decide(G, seat, iterations) {
  const objectives = ({ board }) =>
    board.turn === G.board.turn ? {} : { share: { checker: () => true, weight: shareOf(board, seat) } };
  const { action } = await searchFrom(stateOf(G, DUEL_RULES), 'copying', { iterations, objectives });
  return action.payload.args[0];
}
