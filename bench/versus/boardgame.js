// Our Galaxy rules as a boardgame.io game. Load it in a process of its own: Immer freezes whatever the rules share.
import { createRequire } from 'node:module';
import { tableOf } from '../../dist/core/game.js';
import { galaxy } from '../../dist/games/galaxy/galaxy.js';

if (process.env.NODE_ENV !== 'production') throw new Error('boardgame.io must be measured with NODE_ENV=production.');

/** Its entry points are CommonJS folders, which `import` cannot find. */
export const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load('boardgame.io/core');
const { original } = load('immer');

/**
 * The two ways of writing a move that its manual describes. `mutating` changes Immer's draft, as its tutorial does.
 * `copying` steps round the draft with our own `clone`, and returns a new state: the quickest that we could make it.
 */
const STYLES = {
  mutating: { open: (G) => G, close: () => undefined },
  copying: { open: (G) => original(G), copy: galaxy.clone, close: (G) => G },
};

/** The rules never change, so they stay out of `G`, where they would be copied, compared and sent. */
export const stateOf = ({ board, drafts, standingOrders }, rules) => ({ rules, board, drafts, standingOrders });

const gOf = ({ board, drafts, standingOrders }, draws = 0) => ({ board, drafts, standingOrders, draws });

/** `stream` gives the dice, and `from` a state to start in, if not the opening. */
export function gameOf({ rules, style, stream, from }) {
  const { open, copy = (state) => state, close } = STYLES[style];
  const waitedFor = (state) => galaxy.waitingFor(state)[0];

  function setup({ ctx }) {
    if (from) return gOf(galaxy.clone(from));
    const state = galaxy.setup(rules, ctx.numPlayers);
    let draws = 0;
    galaxy.start(tableOf(galaxy, state, { roll: (sides) => stream(draws++, sides) }));
    return gOf(state, draws);
  }

  function act({ G: draft, playerID, events }, action) {
    const G = open(draft);
    const seat = Number(playerID);
    const state = copy(stateOf(G, rules));
    if (galaxy.check(state, seat, action)) return INVALID_MOVE;
    let { draws } = G;
    galaxy.play(tableOf(galaxy, state, { roll: (sides) => stream(draws++, sides) }), seat, action);
    const { ending } = state.board;
    if (ending) events.endGame({ winner: String(ending.winners[0]) });
    else if (waitedFor(state) !== seat) events.endTurn({ next: String(waitedFor(state)) });
    if (G === draft) G.draws = draws;
    return close(gOf(state, draws));
  }

  return {
    name: 'galaxy',
    setup,
    // The dice and the hands are secret, so a page cannot play a move ahead of the server.
    moves: { act: { move: act, client: false } },
    turn: { order: { first: ({ G }) => waitedFor(stateOf(G, rules)), next: ({ ctx }) => ctx.playOrderPos } },
    // Ours keeps what undo needs. It is spared that.
    disableUndo: true,
  };
}
