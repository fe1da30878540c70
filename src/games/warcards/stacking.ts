import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Battle, Placement, Rules } from './battle.ts';
import { areaCount, isReserve, type Area, type Side } from './field.ts';

/** How many of the side's units would stand in each area once the placements are made. */
function stacksAfter({ rules, units }: Battle, side: Side, placements: readonly Placement[]): number[] {
  const areas = units.map((unit) => (unit.side === side ? unit.area : null));
  for (const { unit, to } of placements) areas[unit] = to;
  const counts = new Array<number>(areaCount(rules)).fill(0);
  for (const area of areas) if (area !== null) counts[area]!++;
  return counts;
}

/** Whether so many of one side may stand in an area. A reserve holds any number. */
export const holds = (rules: Rules, area: Area, stack: number): boolean =>
  rules.stackLimit === null || stack <= rules.stackLimit || isReserve(rules, area);

const overfills = ({ rules, units }: Battle, { unit, to }: Placement, stack: number): boolean =>
  to !== units[unit]!.area && !holds(rules, to, stack);

/** The `stackLimit` option, judged once all the placements are made. */
export function checkStacking(battle: Battle, side: Side, placements: readonly Placement[]): Refusal | null {
  const count = battle.rules.stackLimit;
  if (count === null) return null;
  const stacks = stacksAfter(battle, side, placements);
  const full = placements.some((placement) => overfills(battle, placement, stacks[placement.to]!));
  return full ? refuse('W5', 'areaFull', { count }) : null;
}

/** Tells whether a placement would fit by itself. It counts the side once, however many are asked about. */
export function roomFor(battle: Battle, side: Side): (placement: Placement) => boolean {
  if (battle.rules.stackLimit === null) return () => true;
  const stacks = stacksAfter(battle, side, []);
  return (placement) => !overfills(battle, placement, stacks[placement.to]! + 1);
}
