import type { TFunction } from 'i18next';
import type { Upkeep } from '../../games/galaxy/ledger.ts';

export const BILL_RULES = { food: 'G11', maintenance: 'G12', fuel: 'G16' } as const;

const SHORTFALLS = [
  ['rebelTroops', 'food'],
  ['rebelShips', 'maintenance'],
  ['groundedShips', 'fuel'],
] as const;

export const isWorse = (after: Upkeep, before: Upkeep): boolean =>
  SHORTFALLS.some(([unpaid]) => after[unpaid] > before[unpaid]);

export interface Warning {
  text: string;
  rule: string;
}

/** A sentence for each bill that cannot be met. */
export function warningsOf(t: TFunction, upkeep: Upkeep, when: 'thisTurn' | 'nextTurn'): Warning[] {
  return SHORTFALLS.filter(([unpaid]) => upkeep[unpaid] > 0).map(([unpaid, bill]) => ({
    text: t(`warning.${when}.${unpaid}`, { count: upkeep[unpaid] }),
    rule: BILL_RULES[bill],
  }));
}
