import type { Dice } from '../../core/dice.ts';
import { tableOf } from '../../core/game.ts';
import type { Seat } from '../../core/seat.ts';
import type { Action } from '../../games/galaxy/actions.ts';
import { galaxy } from '../../games/galaxy/galaxy.ts';
import type { View } from '../../games/galaxy/view.ts';
import { BY_DICE } from '../../games/galaxy/warfare.ts';
import { tunedFor } from './doctrine.ts';
import { chancesIn } from './evaluation.ts';
import { plannerOf } from './planner.ts';

/**
 * Guesses the secrets, plays `actions`, lets rules of thumb play every seat until this one's next turn, and gives its
 * chance of winning by then. In simultaneous play the others plan afresh in each guess.
 */
export function tryOut(view: View, seat: Seat, actions: readonly Action[], dice: Dice, warfare = BY_DICE): number {
  const policy = plannerOf(tunedFor(view), warfare);
  const state = galaxy.imagine(view, dice);
  const table = { ...tableOf(galaxy, state, dice), warfare };
  const thinking = { dice, effort: 0 };
  const { board } = state;
  const { round } = board;
  for (const action of actions)
    if (!board.ending && !galaxy.check(state, seat, action)) galaxy.play(table, seat, action);
  while (!board.ending && !board.players[seat]!.out && (board.round === round || (board.turn ?? seat) !== seat)) {
    const asked = galaxy.waitingFor(state)[0]!;
    // The planner reads only its own seat's secrets, so a state serves as its view.
    galaxy.play(table, asked, policy.decide(state, asked, thinking));
    if (board.round > round + 1) break;
  }
  return chancesIn(state)[seat]!;
}
