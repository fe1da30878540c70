import { refuse } from '../../core/refusal.ts';
import type { ActionOf } from './actions.ts';
import { beginBattle } from './battle.ts';
import { holds, minus, overlap, type Force } from './fleet.ts';
import type { PlanetId } from './map.ts';
import { checkDeparture, checkLane, fuelledShips, isEnemy, marchOf, nameOf, owns, playerOf } from './position.ts';
import type { ActionRule, Position, Turn } from './position.ts';
import type { Conquest, SurgeOrder } from './state.ts';

export interface Sortie extends Force {
  from: PlanetId;
  targets: PlanetId[];
}

/** G23: the most that can surge from a planet, or null if it was not taken this turn or is no longer held. */
function surgeForce(position: Position, from: PlanetId): Force | null {
  const resting = position.board.conquests.find(({ planet }) => planet === from);
  return resting ? forceBeside(position, resting) : null;
}

function forceBeside(position: Position, resting: Conquest): Force | null {
  const from = resting.planet;
  if (!owns(position, from)) return null;
  const home = position.board.planets[from]!;
  const ships = fuelledShips(home);
  // G31: transfers come after surges, so a troop that is only ordered here cannot be the one that stays.
  const ordered = position.drafted?.reduce(
    (sum, event) => sum + (event.type === 'transferred' && event.march.to === from ? event.march.troops : 0),
    0,
  );
  return {
    troops: home.troops - Math.max(1 + Math.min(ordered ?? 0, resting.troops), resting.troops),
    ships: minus(ships, overlap(ships, resting.ships)),
  };
}

const attacksPending = ({ board, seat }: Position): Set<PlanetId> =>
  new Set(board.attacks.filter((attack) => attack.seat === seat).map(({ planet }) => planet));

const hasSurgeLeft = (position: Position): boolean => playerOf(position).surges < position.rules.surgesPerTurn;

/** In turns a surge belongs to the combat phase; in simultaneous play, to the orders after it (G31). */
const isSurgeTime = ({ board, seat }: Position): boolean =>
  board.stage !== 'turns' || board.players[seat]!.step !== 'fortify';

export function surgesOpenTo(position: Position): Sortie[] {
  if (!hasSurgeLeft(position) || !isSurgeTime(position) || position.board.battle) return [];
  const sorties: Sortie[] = [];
  let pending: Set<PlanetId> | undefined;
  for (const conquest of position.board.conquests) {
    const force = forceBeside(position, conquest);
    if (!force || force.troops < 1) continue;
    const from = conquest.planet;
    const targets = position.chart.neighbours[from]!.filter(
      (to) => isEnemy(position, to) && !(pending ??= attacksPending(position)).has(to),
    );
    if (targets.length > 0) sorties.push({ from, troops: force.troops, ships: force.ships, targets });
  }
  return sorties;
}

/** In a draft the force only leaves its planet; the battle waits for the reveal. */
export function launchSurge(turn: Turn, march: SurgeOrder): void {
  const { seat } = turn;
  const { from, to, troops, ships, expected, stopAt, callOffIfNew } = march;
  turn.emit({ type: 'surged', seat, march });
  if (turn.board.stage === 'aftermath') return;
  beginBattle(turn, { seat, planet: to, contingents: [{ from, troops, ships }], expected, stopAt, callOffIfNew });
}

/** G31: an ordered surge goes with what is still there. Null if it can no longer go. */
export function surgeAsOrdered(position: Position, order: SurgeOrder): SurgeOrder | null {
  const force = surgeForce(position, order.from);
  if (!force || force.troops < 1 || !isEnemy(position, order.to)) return null;
  return { ...order, troops: Math.min(order.troops, force.troops), ships: overlap(order.ships, force.ships) };
}

export const surge: ActionRule<ActionOf<'surge'>> = {
  rule: 'G23',
  steps: ['combat', 'fortify'],
  check(position, action) {
    const { battle } = position.board;
    const march = marchOf(action);
    const { from, to } = march;
    if (!isSurgeTime(position)) return refuse('G23', 'notNow');
    if (battle) return refuse('G23', 'battleUnderWay', { planet: nameOf(position, battle.attack.planet) });
    if (!hasSurgeLeft(position)) return refuse('G23', 'alreadySurged');
    const force = surgeForce(position, from);
    if (!force) return refuse('G23', 'notJustConquered', { planet: nameOf(position, from) });
    const refusal = checkLane(position, 'G23', from, to) ?? checkDeparture(position, 'G23', from, march);
    if (refusal) return refusal;
    const planet = nameOf(position, to);
    if (!isEnemy(position, to)) return refuse('G23', 'notAnEnemy', { planet });
    if (attacksPending(position).has(to)) return refuse('G23', 'attackPending', { planet });
    if (march.troops === 0) return refuse('G18', 'shipsNeedTroops', { planet });
    if (march.troops <= force.troops && holds(force.ships, march.ships)) return null;
    return refuse('G31', 'unitsResting', { planet: nameOf(position, from) });
  },
  play(turn, action) {
    const { once, stopAt = 0, callOffIfNew = false } = action;
    const { from, to, troops, ships } = marchOf(action);
    launchSurge(turn, { from, to, troops, ships, stopAt, callOffIfNew, expected: turn.board.planets[to]!.owner });
    if (once && turn.board.battle) turn.emit({ type: 'pressed', pace: 'once', stopAt });
  },
};
