import { refuse, type Refusal } from '../../core/refusal.ts';
import type { Seat } from '../../core/seat.ts';
import type { ActionOf } from './actions.ts';
import { combined, NO_SHIPS } from './fleet.ts';
import type { PlanetId } from './map.ts';
import { checkLane, fuelledShips, isEnemy, nameOf, strongest } from './position.ts';
import type { ActionRule, Position, Turn } from './position.ts';
import type { StandingOrders } from './rules.ts';
import type { Board } from './state.ts';
import { attackChance } from './warfare.ts';

/** The defender of the battle under way, if he is being asked whether he holds. */
export function askedDefender({ battle, planets }: Board): Seat | null {
  return battle?.defender === 'asked' ? planets[battle.attack.planet]!.owner : null;
}

/** G21, G35: a defender retreats to a planet that is his side's or empty. */
export const isRefuge = (defender: Position, planet: PlanetId): boolean => !isEnemy(defender, planet);

export const checkRefuge = (defender: Position, planet: PlanetId): Refusal | null =>
  isRefuge(defender, planet) ? null : refuse('G21', 'retreatIntoEnemy', { planet: nameOf(defender, planet) });

/** G21: those next to the planet under attack. */
export const retreatsOf = (defender: Position, from = defender.board.battle!.attack.planet): PlanetId[] =>
  defender.chart.neighbours[from]!.filter((planet) => isRefuge(defender, planet));

/** If the defender of the battle under way never retreats, and the attacker fights down to his stop-loss. */
export function chanceToHold(position: Position): number {
  const { planet, contingents, stopAt } = position.board.battle!.attack;
  return 1 - attackChance(position, combined(contingents), planet, undefined, stopAt);
}

function withdraw(turn: Turn, to: PlanetId): void {
  const { board, seat } = turn;
  const { attack } = board.battle!;
  const home = board.planets[attack.planet]!;
  const march = { from: attack.planet, to, troops: home.troops, ships: fuelledShips(home) };
  turn.emit({ type: 'retreated', seat, march, shipsLost: home.grounded });
  const force = combined(attack.contingents);
  turn.emit({ type: 'conquered', seat: attack.seat, planet: attack.planet, from: seat, force, shipsLost: NO_SHIPS });
}

export const holdsAt = (defender: Position, below: number): boolean => below < 1 && chanceToHold(defender) >= below;

/** G21: where standing orders retreat to. An empty planet has no troop, so it comes after his own. A teammate's would take his units. */
export function havenOf(defender: Position): PlanetId {
  const { board, seat } = defender;
  const retreats = retreatsOf(defender);
  const kept = retreats.filter((planet) => (board.planets[planet]!.owner ?? seat) === seat);
  return strongest(board, kept.length > 0 ? kept : retreats)!;
}

/** G21: the defender's say before a roll. True if the roll goes ahead; false if he has left, or is being asked. */
export function standsFirm(defender: Turn, orders: StandingOrders): boolean {
  const battle = defender.board.battle!;
  if (battle.defender === 'held' || orders.mode === 'hold') return true;
  const retreats = retreatsOf(defender);
  if (retreats.length === 0) return true;
  const below = orders.mode === 'ask' ? battle.askBelow : orders.below;
  if (below === 0) return true;
  const { planet, contingents } = battle.attack;
  const unsure = below < 1 && defender.warfare.estimates?.(combined(contingents), defender.board.planets[planet]!);
  if (!unsure && holdsAt(defender, below)) return true;
  if (!unsure && orders.mode === 'retreat') withdraw(defender, havenOf(defender));
  else if (battle.defender !== 'asked') defender.emit({ type: 'defenderAsked', seat: defender.seat });
  return false;
}

export const hold: ActionRule<ActionOf<'hold'>> = {
  rule: 'G21',
  steps: ['defend'],
  check: () => null,
  play: (turn, { askBelow = 1 }) => turn.emit({ type: 'held', seat: turn.seat, askBelow }),
};

export const retreat: ActionRule<ActionOf<'retreat'>> = {
  rule: 'G21',
  steps: ['defend'],
  check: (position, { to }) =>
    checkLane(position, 'G21', position.board.battle!.attack.planet, to) ?? checkRefuge(position, to),
  play: (turn, { to }) => withdraw(turn, to),
};
