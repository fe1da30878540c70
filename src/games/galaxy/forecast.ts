import { fastDice } from '../../core/dice.ts';
import type { Action } from './actions.ts';
import { applyToBoard } from './apply.ts';
import { sizeOf } from './fleet.ts';
import { holdingsOf } from './holdings.ts';
import { BILLS, ledgerOf, upkeepOf, type Ledger, type Upkeep } from './ledger.ts';
import { depart, land, plannedAttacks } from './movement.ts';
import { ruleFor } from './play.ts';
import { playerOf, type Position, type Turn } from './position.ts';
import { finishedShips } from './reinforcement.ts';
import { cloneBoard, type Bill, type Step } from './state.ts';

export interface Forecast {
  /** The bills that are still to come this turn, if nothing more is bought or placed. */
  thisTurn: Upkeep;
  /** With planned moves onto empty planets made and finished ships placed, but no battle fought and no troop added. */
  nextTurn: Ledger;
}

const BILLS_AFTER: Partial<Record<Step, readonly Bill[]>> = {
  reinforce: BILLS,
  food: ['maintenance', 'fuel'],
  maintenance: ['fuel'],
  ships: ['fuel'],
};

/** A copy of the position to try things on. */
function rehearsalOf(position: Position): Turn {
  const board = cloneBoard(position.board);
  return { ...position, board, dice: fastDice(0), emit: (event) => applyToBoard(board, event) };
}

/** Where the seat's accounts are heading; with `actions`, which must be legal, where they would head after them. */
export function forecast(position: Position, ...actions: Action[]): Forecast {
  const turn = rehearsalOf(position);
  const { rules, board } = turn;
  for (const action of actions) {
    if (action.type !== 'standingOrders' && action.type !== 'done') ruleFor(action).play(turn, action);
  }

  const { step, credits, troopsTraded, unpaid, marches } = playerOf(turn);
  const now = holdingsOf(turn);
  const launching = (held: typeof now, round: number) => (held.shipyard > 0 ? sizeOf(finishedShips(turn, round)) : 0);
  const troops = now.troops + troopsTraded - (step === 'food' ? unpaid : 0);
  const launchingNow = step === 'reinforce' ? launching(now, board.round) : 0;
  const ships = now.ships + launchingNow - (step === 'maintenance' ? unpaid : 0);
  const thisTurn = upkeepOf({ ...now, troops, ships }, credits, rules, (step && BILLS_AFTER[step]) ?? []);

  const attacks = plannedAttacks(turn);
  depart(turn, marches);
  land(turn, attacks);
  const next = holdingsOf(turn);
  next.troops = troops - thisTurn.rebelTroops;
  next.ships = ships - thisTurn.rebelShips - launchingNow + launching(next, nextRoundOf(position));
  return { thisTurn, nextTurn: ledgerOf(next, thisTurn.credits, rules) };
}

/** The round of the seat's next turn: this one, if he is yet to play in it. */
function nextRoundOf({ board: { round, order, turn }, seat }: Position): number {
  return turn !== null && order.indexOf(seat) > order.indexOf(turn) ? round : round + 1;
}

/** G27: whether the game can last until the turn that `nextTurn` foretells. */
export const hasNextTurn = (position: Position): boolean =>
  !position.board.ending && nextRoundOf(position) <= (position.rules.roundLimit ?? Infinity);
