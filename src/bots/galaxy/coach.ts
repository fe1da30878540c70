import { chanceAt, type Dice } from '../../core/dice.ts';
import type { Seat } from '../../core/seat.ts';
import type { Action } from '../../games/galaxy/actions.ts';
import { galaxy, type GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import { questionFor } from '../../games/galaxy/play.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { survivors } from '../../games/galaxy/standings.ts';
import type { Board, State } from '../../games/galaxy/state.ts';
import { sidesAmong } from '../../games/galaxy/teams.ts';
import type { View } from '../../games/galaxy/view.ts';
import { BY_DICE } from '../../games/galaxy/warfare.ts';
import type { Coach } from '../coach.ts';
import { tunedFor } from './doctrine.ts';
import { chancesIn as plainChancesIn } from './evaluation.ts';
import { Judge } from './master/judge.ts';
import { galaxyMaster } from './master/master.ts';
import { NETWORKS } from './master/networks.ts';
import { reasonFor } from './reasons.ts';
import { playOn } from './rollout.ts';

/** The networks learned with dice, and a lead holds better where battles are fought in the field. */
const SURER_IN_THE_FIELD = 1.1;
/** In simultaneous play several rivals strike a leader at once, so a chance above this is less safe than it looks. */
const GANGED_UP_ON = 0.55;

/** Each seat's chance of winning, which is its team's. It reads the open board, and nothing that is planned in secret. */
export function chancesIn(state: State, warfare = BY_DICE): number[] {
  const { rules, board } = state;
  if (board.ending) return plainChancesIn(state);
  const sides = sidesAmong(rules, survivors(board));
  const rated = sides.map((side) => {
    const position = positionOf(
      { ...state, drafts: [] },
      side.find((seat) => !board.players[seat]!.out)!,
      warfare,
    );
    const chance = chanceAt(new Judge(NETWORKS[rules.style].plain, position).rate(board));
    return warfare === BY_DICE ? chance : chance ** SURER_IN_THE_FIELD;
  });
  const total = rated.reduce((sum, chance) => sum + chance);
  const lead = Math.max(...rated) / total;
  const doubt = rules.style === 'simultaneous' && sides.length > 2 ? Math.max(0, lead - GANGED_UP_ON) : 0;
  return board.players.map((_, seat) => {
    const chance = (rated[sides.findIndex((side) => side.includes(seat))] ?? 0) / total;
    return chance === lead ? chance - doubt * (1 - lead) : chance * (1 + doubt);
  });
}

/** Troops and ships that are bought, the marches, and whether to retreat. */
function weighs(state: State, seat: Seat): string | null {
  const question = questionFor(positionOf(state, seat));
  return question && ['reinforce', 'ships', 'move', 'defend'].includes(question) ? question : null;
}

/**
 * Rules of thumb play on until the decision has had its first effect: a retreat's battle is over, or the battles of the
 * round's marches are. Purchases show in those too.
 */
export function tryOut(view: View, seat: Seat, actions: readonly Action[], dice: Dice, warfare = BY_DICE): number {
  const state = galaxy.imagine(view, dice);
  const { round, turn, battle } = state.board;
  const goesOn = (board: Board): boolean => {
    if (board.round > round) return false;
    if (battle) return board.battle?.attack.planet === battle.attack.planet;
    return turn === null ? board.stage !== 'aftermath' : board.turn === turn && board.players[turn]!.step !== 'fortify';
  };
  return chancesIn(playOn(state, { seat, doctrine: tunedFor(view), dice, warfare }, actions, goesOn), warfare)[seat]!;
}

export const galaxyCoach: Coach<GalaxyTypes> = {
  chances: (state) => chancesIn(state),
  advise(view, seat, thinking) {
    const action = galaxyMaster.decide(view, seat, thinking);
    return { action, reason: reasonFor(positionOf(view, seat), action) };
  },
  weighs,
  tryOut,
};
