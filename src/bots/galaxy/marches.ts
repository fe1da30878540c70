import type { Action } from '../../games/galaxy/actions.ts';
import { combined, minus, NO_SHIPS, plus, unitsIn, type Fleet, type Force } from '../../games/galaxy/fleet.ts';
import type { PlanetId } from '../../games/galaxy/map.ts';
import { plannedAttacks } from '../../games/galaxy/movement.ts';
import { conquestChance } from '../../games/galaxy/odds.ts';
import { fuelledShips, owns, planetsOf, playerOf } from '../../games/galaxy/position.ts';
import type { March } from '../../games/galaxy/state.ts';
import { stopLoss } from './battles.ts';
import { DONE } from './economy.ts';
import { best, chance, lanesToFront, useOf, worthOf, type Mind } from './survey.ts';

/** A turn's marches as they are being chosen. */
class Plan {
  readonly marches: { from: PlanetId; to: PlanetId; troops: number; ships: Fleet }[] = [];
  /** What can still leave each planet that has anything to spare. */
  readonly spare = new Map<PlanetId, Force>();

  send(from: PlanetId, to: PlanetId, { troops, ships }: Force): void {
    const spare = this.spare.get(from)!;
    this.spare.set(from, { troops: spare.troops - troops, ships: minus(spare.ships, ships) });
    const march = this.marches.find((planned) => planned.from === from && planned.to === to);
    if (march) Object.assign(march, { troops: march.troops + troops, ships: plus(march.ships, ships) });
    else this.marches.push({ from, to, troops, ships });
  }

  troopsAt(planet: PlanetId): number {
    return this.spare.get(planet)?.troops ?? 0;
  }

  enters(planet: PlanetId): boolean {
    return this.marches.some((march) => march.to === planet);
  }
}

export function march(mind: Mind): Action {
  const { marches, attackOrders } = playerOf(mind);
  if (marches.length === 0) {
    const planned = planMarches(mind);
    return planned.length > 0 ? { type: 'move', marches: planned } : DONE;
  }
  if (mind.rules.style === 'turns' || attackOrders.length > 0) return DONE;
  const orders = plannedAttacks(mind).map(({ planet, contingents }) => ({
    planet,
    stopAt: stopLoss(combined(contingents), mind.board.planets[planet]!),
  }));
  return orders.some(({ stopAt }) => stopAt > 0) ? { type: 'listAttacks', orders } : DONE;
}

function planMarches(mind: Mind): March[] {
  const { board, dice, doctrine } = mind;
  const plan = new Plan();
  for (const planet of planetsOf(mind)) {
    const home = board.planets[planet]!;
    const spare = { troops: home.troops - 1, ships: fuelledShips(home) };
    if (unitsIn(spare) > 0 && chance(dice) > doctrine.idleness) plan.spare.set(planet, spare);
  }
  for (const target of targetsOf(mind, plan)) strike(mind, plan, target);
  const lanes = lanesToFront(mind);
  for (const [from, spare] of plan.spare) if (unitsIn(spare) > 0) advance(mind, plan, from, lanes);
  return plan.marches;
}

/** The planets within reach, the best bargain first. */
function targetsOf(mind: Mind, plan: Plan): PlanetId[] {
  const { board, chart, dice, doctrine } = mind;
  const appeal = new Map<PlanetId, number>();
  for (const [from, { troops }] of plan.spare) {
    for (const to of troops > 0 ? chart.neighbours[from]! : []) {
      if (owns(mind, to) || appeal.has(to)) continue;
      const defenders = board.planets[to]!.troops;
      const worth = (worthOf(mind, to) + defenders * doctrine.killWorth) * (1 + doctrine.whim * chance(dice));
      appeal.set(to, worth / (1 + defenders));
    }
  }
  return [...appeal.keys()].sort((a, b) => appeal.get(b)! - appeal.get(a)!);
}

/** Sends the least that gives good odds, biggest stack first, or nothing if all of it would not give fair ones. */
function strike(mind: Mind, plan: Plan, to: PlanetId): void {
  const { board, chart, rules, doctrine } = mind;
  const target = board.planets[to]!;
  const sources = chart.neighbours[to]!.filter((from) => plan.troopsAt(from) > 0);
  if (sources.length === 0) return;
  sources.sort((a, b) => plan.troopsAt(b) - plan.troopsAt(a));
  if (target.owner === null) return plan.send(sources[0]!, to, { troops: 1, ships: NO_SHIPS });

  const offers = sources.map((from) => ({ from, ...plan.spare.get(from)! }));
  if (conquestChance(combined(offers), target, rules) < doctrine.attackFrom) return;
  let sent: Force = { troops: 0, ships: NO_SHIPS };
  for (const offer of offers) {
    const ships = plus(sent.ships, offer.ships);
    const enough = (troops: number) =>
      conquestChance({ troops: sent.troops + troops, ships }, target, rules) >= doctrine.attackUpTo;
    const troops = fewest(offer.troops, enough);
    plan.send(offer.from, to, { troops, ships: offer.ships });
    if (enough(troops)) return;
    sent = { troops: sent.troops + troops, ships };
  }
}

/** The smallest count from 1 that is `enough`, or `most` if none is. */
function fewest(most: number, enough: (count: number) => boolean): number {
  let [low, high] = [1, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (enough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** What is left over follows a march out of its planet, guards it, or heads for the front. */
function advance(mind: Mind, plan: Plan, from: PlanetId, lanes: readonly number[]): void {
  const { board, chart, dice, doctrine } = mind;
  const spare = plan.spare.get(from)!;
  const neighbours = chart.neighbours[from]!;
  if (lanes[from]! > 1) {
    const nearer = neighbours.filter((to) => lanes[to]! < lanes[from]!);
    return plan.send(
      from,
      best(nearer, (to) => useOf(mind, to, spare) + chance(dice))!,
      spare,
    );
  }
  const entered = neighbours.filter((to) => !owns(mind, to) && plan.enters(to));
  const prospects = (to: PlanetId) =>
    chart.neighbours[to]!.filter((next) => !owns(mind, next) && !plan.enters(next)).length + board.planets[to]!.troops;
  const to = best(entered, (planet) => prospects(planet) + doctrine.whim * chance(dice));
  if (to !== undefined) plan.send(from, to, spare);
  else if (spare.troops === 0) {
    // Ships alone on the front are easy prey, so they join the nearest stack.
    const haven = best(
      neighbours.filter((next) => owns(mind, next)),
      (next) => plan.troopsAt(next),
    );
    if (haven !== undefined && plan.troopsAt(haven) > 0) plan.send(from, haven, spare);
  }
}
