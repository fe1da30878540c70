import { planetCount, type Holdings } from './holdings.ts';
import { incomeOf, reinforcementsOf } from './income.ts';
import type { Figures } from './rules.ts';
import { buildPointsOf } from './shipbuilding.ts';
import type { Bill, Step } from './state.ts';
import { payment } from './upkeep.ts';

/** The three costs are what is paid, and `credits` is what is left. */
export interface Upkeep extends Record<Bill, number> {
  rebelTroops: number;
  rebelShips: number;
  groundedShips: number;
  credits: number;
}

export interface Ledger extends Upkeep {
  income: number;
  reinforcements: number;
  buildPoints: number;
}

export const BILLS: readonly Bill[] = ['food', 'maintenance', 'fuel'];

const BILLS_AFTER: Partial<Record<Step, readonly Bill[]>> = {
  reinforce: BILLS,
  food: ['maintenance', 'fuel'],
  maintenance: ['fuel'],
  ships: ['fuel'],
};

/** Those of the turn that are still to come. */
export const billsAfter = (step: Step | null): readonly Bill[] => (step && BILLS_AFTER[step]) ?? [];

/** Pays `bills` in the sheet's order. Rebels are taken to leave no planet empty. */
export function upkeepOf(held: Holdings, credits: number, rules: Figures, bills = BILLS): Upkeep {
  const pay = (bill: Bill, holdings: Holdings) => {
    const result = bills.includes(bill) ? payment(bill, holdings, credits, rules) : { paid: 0, unpaid: 0 };
    credits -= result.paid;
    return result;
  };
  const food = pay('food', held);
  const maintenance = pay('maintenance', held);
  const fuel = pay('fuel', { ...held, ships: held.ships - maintenance.unpaid });
  return {
    food: food.paid,
    maintenance: maintenance.paid,
    fuel: fuel.paid,
    rebelTroops: food.unpaid,
    rebelShips: maintenance.unpaid,
    groundedShips: fuel.unpaid,
    credits,
  };
}

/** One turn's accounts for a player who buys nothing. Troops and ships are counted after placing. */
export function ledgerOf(held: Holdings, credits: number, rules: Figures): Ledger {
  const income = incomeOf(held, rules);
  return {
    income,
    reinforcements: reinforcementsOf(held, rules),
    buildPoints: buildPointsOf(held.mining, rules),
    ...upkeepOf(held, credits + income, rules),
  };
}

/** G13: the fewest planets that so many rebels leave with no troop. */
export const planetsEmptied = (held: Holdings, rebelTroops: number): number =>
  Math.max(0, Math.min(rebelTroops, planetCount(held) - (held.troops - rebelTroops)));
