// Our side of the rows that are measured in one process.
import { galaxyBots } from '../../dist/bots/galaxy/bots.js';
import { fastDice, pick } from '../../dist/core/dice.js';
import { tableOf } from '../../dist/core/game.js';
import { galaxy } from '../../dist/games/galaxy/galaxy.js';
import { actionsFor } from './actions.js';
import { DUEL_RULES, RULES, startMatch } from './games.js';

const dice = fastDice('playouts');

/** Through `Match`, which also keeps what undo needs and each viewer's version. */
function replayGame({ seed, moves }) {
  const match = startMatch(seed);
  for (const { seat, action } of moves) if (!match.act(seat, action).ok) throw new Error(`Refused in game ${seed}.`);
  return match.state.board;
}

export function replay(games, times) {
  for (let time = 1; time < times; time++) games.forEach(replayGame);
  return games.map(replayGame);
}

export function search(roots, playouts, depth) {
  for (const root of roots) searchFrom({ ...root, rules: RULES }, playouts, depth);
}

function searchFrom(root, playouts, depth) {
  for (let playout = 0; playout < playouts; playout++) {
    const state = galaxy.clone(root);
    const table = tableOf(galaxy, state, dice);
    // MCTSBot adds one action to its tree before each playout.
    for (let step = 0; step <= depth && !state.board.ending; step++) {
      const [seat] = galaxy.waitingFor(state);
      const action = pick(actionsFor(state, seat), dice);
      if (galaxy.check(state, seat, action)) throw new Error(`Refused in a playout: ${JSON.stringify(action)}`);
      galaxy.play(table, seat, action);
    }
  }
}

/** `view` comes without its rules, which every game of the duel shares. */
export function decide(view, seat, seed, effort) {
  return galaxyBots.hard.decide({ ...view, rules: DUEL_RULES }, seat, { dice: fastDice(seed), effort });
}
