// A forecast is the game itself, played on a copy of the board by a player who does only what he is offered.
import { fastDice } from '../../core/dice.ts';
import type { Action } from './actions.ts';
import { applyToBoard } from './apply.ts';
import { arrive } from './edits.ts';
import type { BoardEvent } from './events.ts';
import type { Force } from './fleet.ts';
import { BILLS, billsAfter, type Ledger, type Upkeep } from './ledger.ts';
import type { PlanetId } from './map.ts';
import { depart, land, plannedAttacks } from './movement.ts';
import { ruleFor } from './play.ts';
import { owns, planetsOf, playerOf, strongest, type Position, type Turn } from './position.ts';
import { launchAll, reinforcement } from './reinforcement.ts';
import { shipbuilding } from './shipbuilding.ts';
import { attacksUnderWay, cloneBoard, type Bill } from './state.ts';
import { proposedUnpaid } from './unpaid.ts';
import { food, fuel, leaveUnpaid, maintenance } from './upkeep.ts';

export interface Forecast {
  /** The bills that are still to come this turn, if nothing more is bought or placed. */
  thisTurn: Upkeep;
  /** With planned moves onto empty planets made and no battle fought; then all its reinforcements placed, and fed. */
  nextTurn: Ledger;
}

const BILLING = { food, maintenance, fuel };
const UNPAID = { food: 'rebelTroops', maintenance: 'rebelShips', fuel: 'groundedShips' } as const;

/** Nothing that a forecast plays draws chance. */
const UNUSED_DICE = fastDice(0);

/** Where the seat's accounts are heading; with `actions`, which must be legal, where they would head after them. */
export function forecast(position: Position, ...actions: Action[]): Forecast {
  const board = cloneBoard(position.board);
  const { rules, chart, seat, warfare } = position;
  const turn: Turn = {
    rules,
    chart,
    board,
    seat,
    warfare,
    dice: UNUSED_DICE,
    emit: (event) => applyToBoard(board, event),
  };
  for (const action of actions) {
    if (action.type !== 'standingOrders' && action.type !== 'done') ruleFor(action).play(turn, action);
  }
  const thisTurn = finishTurn(turn);
  // G31: a surge ordered in secret has left its planet, and is on no list of attacks.
  for (const event of position.drafted ?? []) {
    if (event.type === 'surged' && event.seat === seat) comeHome(turn, event.march.from, event.march);
  }
  board.round = nextRoundOf(position);
  return { thisTurn, nextTurn: openTurn(turn) };
}

function finishTurn(turn: Turn): Upkeep {
  const { board, seat } = turn;
  const { step, troopsTraded, marches } = playerOf(turn);
  if (troopsTraded > 0) turn.emit({ type: 'tradedPlaced', seat, planet: strongholdOf(turn)!, troops: troopsTraded });
  if (step === 'reinforce') launchAll(turn);
  if (step === 'food' || step === 'maintenance' || step === 'fuel') chooseUnpaid(turn, step);
  const upkeep = payBills(turn, billsAfter(step));

  const planned = plannedAttacks(turn);
  depart(turn, marches);
  const attacks = [...land(turn, planned), ...attacksUnderWay(board)];
  for (const attack of attacks) {
    if (attack.seat === seat) for (const force of attack.contingents) comeHome(turn, force.from, force);
  }
  board.attacks = [];
  board.battle = null;
  return upkeep;
}

function openTurn(turn: Turn): Ledger {
  reinforcement.begin!(turn);
  const { accounts, troopsDue } = playerOf(turn);
  const [capital] = planetsOf(turn, 'capital');
  if (troopsDue > 0) turn.emit({ type: 'placed', seat: turn.seat, planet: capital!, troops: troopsDue });
  launchAll(turn);
  const upkeep = payBills(turn, BILLS);
  // No bill after the food costs a planet, so the yards open with the same mines as in their own step.
  shipbuilding.begin!(turn);
  return { income: accounts.income, reinforcements: troopsDue, buildPoints: playerOf(turn).buildPoints, ...upkeep };
}

const strongholdOf = (turn: Turn): PlanetId | undefined => strongest(turn.board, planetsOf(turn));

function comeHome(turn: Turn, from: PlanetId, force: Force): void {
  const home = owns(turn, from) ? from : strongholdOf(turn);
  if (home !== undefined) arrive(turn.board, turn.seat, home, force);
}

function chooseUnpaid(turn: Turn, bill: Bill): void {
  const { unpaid } = playerOf(turn);
  if (unpaid > 0) leaveUnpaid(turn, bill, proposedUnpaid(turn, bill, unpaid));
}

function payBills(turn: Turn, bills: readonly Bill[]): Upkeep {
  const upkeep = { food: 0, maintenance: 0, fuel: 0, rebelTroops: 0, rebelShips: 0, groundedShips: 0 };
  function emit(event: BoardEvent): void {
    turn.emit(event);
    if (event.type !== 'billed') return;
    upkeep[event.bill] = event.paid;
    upkeep[UNPAID[event.bill]] = event.unpaid;
  }
  for (const bill of bills) {
    BILLING[bill].begin!({ ...turn, emit });
    chooseUnpaid(turn, bill);
  }
  return { ...upkeep, credits: playerOf(turn).credits };
}

/** The round of the seat's next turn: this one, if he is yet to play in it. */
function nextRoundOf({ board: { round, order, turn }, seat }: Position): number {
  return turn !== null && order.indexOf(seat) > order.indexOf(turn) ? round : round + 1;
}

/** G27: whether the game can last until the turn that `nextTurn` foretells. */
export const hasNextTurn = (position: Position): boolean =>
  !position.board.ending && nextRoundOf(position) <= (position.rules.roundLimit ?? Infinity);
