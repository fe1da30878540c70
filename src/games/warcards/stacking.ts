import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Battle, Placement } from './battle.ts';
import { areaCount, isReserve, type Side } from './field.ts';

/** The `stackLimit` option, judged once all the placements are made. A reserve holds any number. */
export function checkStacking(battle: Battle, side: Side, placements: readonly Placement[]): Refusal | null {
  const { rules, units } = battle;
  const max = rules.stackLimit;
  if (max === null) return null;
  const areas = units.map((unit) => (unit.side === side ? unit.area : null));
  for (const { unit, to } of placements) areas[unit] = to;
  const counts = new Array<number>(areaCount(rules)).fill(0);
  for (const area of areas) if (area !== null) counts[area]!++;
  const overfills = ({ unit, to }: Placement) => to !== units[unit]!.area && !isReserve(rules, to) && counts[to]! > max;
  return placements.some(overfills) ? refuse('W5', 'areaFull', { count: max }) : null;
}
