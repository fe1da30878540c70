import { holdingsOf, planetCount, type Holdings } from './holdings.ts';
import type { Turn } from './position.ts';
import type { Figures } from './rules.ts';

/** G5, G6. */
export function incomeOf(held: Holdings, { income }: Figures): number {
  return (
    held.bonus +
    held.capital * income.capital +
    held.mining * income.mining +
    held.agricultural * income.agricultural +
    held.shipyard * income.shipyard +
    held.energy * income.energy
  );
}

/** G7, G8: a third of the planets and at least three, but none without a capital to put them on. */
export function reinforcementsOf(held: Holdings, { reinforcements }: Figures): number {
  if (held.capital === 0) return 0;
  return Math.max(reinforcements.minimum, Math.floor(planetCount(held) / reinforcements.planetsPerTroop));
}

export function takeIncome(turn: Turn): void {
  const { seat, rules } = turn;
  const held = holdingsOf(turn);
  turn.emit({ type: 'incomeTaken', seat, credits: incomeOf(held, rules), troopsDue: reinforcementsOf(held, rules) });
}
