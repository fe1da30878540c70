// The games that both sides replay, and the positions that both search.
import { botSeats, diceSeedOf, playBout } from '../../dist/bots/arena.js';
import { galaxyBots } from '../../dist/bots/galaxy/bots.js';
import { Match, resolveRules } from '../../dist/core/match.js';
import { streamOf } from '../../dist/core/stream.js';
import { galaxy } from '../../dist/games/galaxy/galaxy.js';

const LEVELS = ['normal', 'normal', 'normal', 'normal'];
const SEATS = botSeats(LEVELS);

export const rulesFor = (seats, options) => resolveRules(galaxy, seats, options).value;

export const RULES = rulesFor(SEATS);

export const DUEL_SEATS = botSeats(['hard', 'hard']);
/** The limit ends a game that neither side can finish. */
export const DUEL_RULES = rulesFor(DUEL_SEATS, { roundLimit: 100 });

export function startMatch(seed, rules = RULES, seats = SEATS) {
  const match = Match.setUp(galaxy, rules, seats, streamOf(diceSeedOf(seed)));
  match.start();
  return match;
}

/** A whole game between `normal` bots: its actions, and the board on which they must end. */
export function recordGame(seed) {
  const entries = [];
  const onEntry = (entry) => entries.push(entry);
  const { state } = playBout({ game: galaxy, bots: galaxyBots, rules: RULES, levels: LEVELS, seed, onEntry });
  return { seed, moves: entries.slice(1).map(({ seat, action }) => ({ seat, action })), board: state.board };
}

/** The game's state once a share of its actions has been played. */
export function stateWithin({ seed, moves }, share) {
  const match = startMatch(seed);
  for (const { seat, action } of moves.slice(0, Math.floor(moves.length * share))) match.act(seat, action);
  return match.state;
}
