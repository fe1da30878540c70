import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Seat } from '../../core/seat.ts';
import type { ActionOf } from './actions.ts';
import { combined, minus, sizeOf, unitsIn, type Force } from './fleet.ts';
import type { PlanetId } from './map.ts';
import { checkDeparture, checkLane, checkOwned, fuelledShips, marchOf, nameOf, owns } from './position.ts';
import { ownsAny, playerOf, type ActionRule, type Position, type StepRule, type Turn } from './position.ts';
import type { Attack, AttackOrder, March } from './state.ts';

/** The marches by the planet at one of their ends, in the order in which those planets first appear. */
export function marchesBy(end: 'from' | 'to', marches: readonly March[]): Map<PlanetId, March[]> {
  const groups = new Map<PlanetId, March[]>();
  for (const march of marches) {
    const group = groups.get(march[end]);
    if (group) group.push(march);
    else groups.set(march[end], [march]);
  }
  return groups;
}

/** G17, G18: what can still leave a planet, beside the marches already planned. */
export function freeToMarch(position: Position, from: PlanetId): Force {
  const { marches } = playerOf(position);
  const home = position.board.planets[from]!;
  let { troops } = home;
  let ships = fuelledShips(home);
  let relieved = false;
  for (const march of marches) {
    if (march.to === from && march.troops > 0) relieved = true;
    if (march.from !== from) continue;
    troops -= march.troops;
    ships = minus(ships, march.ships);
  }
  return { troops: relieved ? troops : troops - 1, ships };
}

/** Whether a spare troop, or a ship with a planet of its own to go to, stands on the planet. */
function canMarchFrom(position: Position, from: PlanetId): boolean {
  const home = position.board.planets[from]!;
  if (home.troops > 1) return true;
  return sizeOf(fuelledShips(home)) > 0 && position.chart.neighbours[from]!.some((to) => owns(position, to));
}

export const movement: StepRule = {
  step: 'move',
  asks: (position) => ownsAny(position, canMarchFrom),
  lingers: true,
};

function planAfter(position: Position, action: ActionOf<'move'>): March[] {
  const size = position.board.planets.length;
  const plan = new Map<number, March>();
  for (const march of [...playerOf(position).marches, ...action.marches.map(marchOf)]) {
    plan.set(march.from * size + march.to, march);
  }
  return [...plan.values()].filter((march) => unitsIn(march) > 0);
}

/** The plan is judged as a whole, since a troop that arrives may be the one that stays. */
function checkPlan(position: Position, plan: readonly March[]): Refusal | null {
  const arrivals = marchesBy('to', plan);
  for (const [from, marches] of marchesBy('from', plan)) {
    const refusal = checkDeparture(position, 'G18', from, combined(marches), combined(arrivals.get(from) ?? []).troops);
    if (refusal) return refusal;
  }
  for (const [to, marches] of arrivals) {
    if (owns(position, to) || marches.some((march) => march.troops > 0)) continue;
    return refuse('G18', 'shipsNeedTroops', { planet: nameOf(position, to) });
  }
  return null;
}

export const move: ActionRule<ActionOf<'move'>> = {
  rule: 'G17',
  steps: ['move'],
  check(position, action) {
    for (const { from, to } of action.marches) {
      const refusal = checkOwned(position, 'G17', from) ?? checkLane(position, 'G17', from, to);
      if (refusal) return refusal;
    }
    return checkPlan(position, planAfter(position, action));
  },
  play: (turn, action) => turn.emit({ type: 'marchesPlanned', seat: turn.seat, marches: planAfter(turn, action) }),
};

export const listAttacks: ActionRule<ActionOf<'listAttacks'>> = {
  rule: 'G30',
  steps: ['move'],
  check(position, { orders }) {
    if (position.rules.style !== 'simultaneous') return refuse('G19', 'attacksNotListed');
    const targets = new Set(playerOf(position).marches.map((march) => march.to));
    for (const { planet } of orders) {
      if (owns(position, planet) || !targets.delete(planet)) {
        return refuse('G30', 'noAttackThere', { planet: nameOf(position, planet) });
      }
    }
    return null;
  },
  play(turn, action) {
    const orders = action.orders.map(({ planet, stopAt = 0, callOffIfNew = false }) => ({
      planet,
      stopAt,
      callOffIfNew,
    }));
    turn.emit({ type: 'attacksListed', seat: turn.seat, orders });
  },
};

/** G18, G30: one attack for each planet that the plan enters and the seat does not hold, in the order of fighting. */
export function plannedAttacks(position: Position): Attack[] {
  const { board, seat } = position;
  const { marches, attackOrders } = playerOf(position);
  if (marches.length === 0) return [];
  const targets = marchesBy(
    'to',
    marches.filter((march) => !owns(position, march.to)),
  );
  const listed = attackOrders.filter(({ planet }) => targets.has(planet));
  const unlisted = [...targets.keys()]
    .filter((planet) => !listed.some((order) => order.planet === planet))
    .map((planet): AttackOrder => ({ planet, stopAt: 0, callOffIfNew: false }));
  return [...listed, ...unlisted].map(({ planet, stopAt, callOffIfNew }) => {
    const contingents = targets.get(planet)!.map(({ from, troops, ships }) => ({ from, troops, ships }));
    contingents.sort((a, b) => a.from - b.from);
    return { seat, planet, contingents, expected: board.planets[planet]!.owner, stopAt, callOffIfNew };
  });
}

export function depart(turn: Turn, marches: readonly March[]): void {
  if (marches.length === 0) return;
  const moves = marches.filter((march) => owns(turn, march.to));
  const sorties = marches.filter((march) => !owns(turn, march.to));
  turn.emit({ type: 'marched', seat: turn.seat, moves, sorties });
}

/**
 * G17, G29: on each empty planet the strongest force lands. `attacks` are in order of initiative, which settles ties.
 * Gives back those that must fight.
 */
export function land(table: Pick<Turn, 'board' | 'emit'>, attacks: readonly Attack[]): Attack[] {
  if (attacks.every(({ planet }) => table.board.planets[planet]!.owner !== null)) return attacks.slice();
  const landings = new Map<PlanetId, { seat: Seat; force: Force }>();
  for (const { seat, planet, contingents } of attacks) {
    if (table.board.planets[planet]!.owner !== null) continue;
    const force = combined(contingents);
    if (force.troops > (landings.get(planet)?.force.troops ?? 0)) landings.set(planet, { seat, force });
  }
  for (const [planet, { seat, force }] of landings) table.emit({ type: 'landed', seat, planet, force });
  return attacks.filter(({ seat, planet }) => landings.get(planet)?.seat !== seat);
}
