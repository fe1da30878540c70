import {
  canBeCharged,
  enemyOf,
  inRange,
  isReserve,
  placed,
  unitsOf,
  valueOf,
  warCards,
  type Battle,
  type ChoicesOf,
  type Placed,
  type Placement,
  type Route,
  type Side,
} from '../../games/warcards/index.ts';
import { bestOf } from '../best.ts';
import { bandsOf, likenessIn, once, type Band } from './alike.ts';
import { distancesOf, gapsTo } from './distance.ts';
import { threatsBy, type Threat } from './threats.ts';
import { WEIGHTS, type Weights } from './weights.ts';
import { gainOf, isShooter } from './worth.ts';
import { coverOf } from './cover.ts';
import { holds } from '../../games/warcards/stacking.ts';

/** The field as the plan so far leaves it. Lists are by area. */
interface Plan {
  battle: Battle;
  weights: Weights;
  enemies: Band[][];
  friends: Company[];
  threats: Threat[][];
  /** Steps to the nearest enemy on the field. */
  gaps: number[];
  /** How many friends that have not moved yet could also come there. */
  support: number[];
  /** The weight of getting closer, and of staying safe. Both shift as quiet rounds go by, so that a battle is joined. */
  urge: number;
  caution: number;
  likenessOf: (unit: Placed) => number;
  /** By likeness: what the enemies mean to a unit, which no move of a friend changes. */
  dangers: Map<number, number>;
  exchanges: Map<number, { blow: number; counter: number }>;
}

/** The side's unrouted units in one area. */
interface Company {
  count: number;
  engaged: number;
  pikes: number;
  /** How many have each defence. The list ends at the toughest. */
  defences: number[];
}

function enrol(company: Company, unit: Placed, count: 1 | -1): void {
  const { defences } = company;
  company.count += count;
  if (unit.engaged) company.engaged += count;
  if (!canBeCharged(unit)) company.pikes += count;
  while (defences.length <= unit.card.defence) defences.push(0);
  defences[unit.card.defence]! += count;
  while (defences.at(-1) === 0) defences.pop();
}

function planFor(battle: Battle, side: Side, { units }: ChoicesOf<'move'>, weights: Weights): Plan {
  const unrouted = (owner: Side) => unitsOf(battle, owner).filter((unit) => !unit.routed);
  const bands = bandsOf(battle, unrouted(enemyOf(side)));
  const enemies = distancesOf(battle).map((): Band[] => []);
  for (const band of bands) enemies[band.unit.area]!.push(band);
  const friends = enemies.map((): Company => ({ count: 0, engaged: 0, pikes: 0, defences: [] }));
  for (const unit of unrouted(side)) enrol(friends[unit.area]!, unit, 1);
  const support = enemies.map(() => 0);
  const impatience = 1 + weights.impatience * (battle.round - battle.lastBlood - 1);
  const plan = {
    battle,
    weights,
    enemies,
    friends,
    threats: threatsBy(battle, bands),
    gaps: gapsTo(battle, enemyOf(side)).map((gap) => Math.min(gap, 9)),
    support,
    urge: weights.advance * impatience,
    caution: 1 / impatience,
    likenessOf: likenessIn(battle),
    dangers: new Map(),
    exchanges: new Map(),
  };
  for (const { unit, routes } of units) offerSupport(plan, placed(battle, unit), routes, 1);
  return plan;
}

function offerSupport({ support }: Plan, unit: Placed, routes: readonly Route[], count: 1 | -1): void {
  for (const { to, engages } of routes) if (!engages || !isShooter(unit)) support[to]! += count;
}

function bestShot({ battle, enemies, friends }: Plan, unit: Placed): number {
  if (valueOf(unit, 'missile') === undefined) return 0;
  let best = 0;
  for (let area = 0; area < enemies.length; area++) {
    if (enemies[area]!.length === 0 || !inRange(battle.rules, unit.area, area)) continue;
    const screened = area !== unit.area && friends[area]!.engaged > 0;
    for (const { unit: enemy } of enemies[area]!) {
      if (!(screened && enemy.engaged)) best = Math.max(best, gainOf(battle, unit, enemy, 'missile'));
    }
  }
  return best;
}

/** The enemy picks who meets a unit, so it counts on the worst of them. */
function exchangeOf({ battle, enemies }: Plan, unit: Placed, charges: boolean) {
  const here = enemies[unit.area]!;
  const met = here.some((band) => band.unit.engaged);
  let blow = met ? 0 : Infinity;
  let counter = 0;
  for (const { unit: enemy, count } of here) {
    counter += count * gainOf(battle, enemy, unit, isShooter(enemy) ? 'missile' : 'melee');
    if (met && !enemy.engaged) continue;
    const gain = gainOf(battle, unit, enemy, charges && canBeCharged(enemy) ? 'charge' : 'melee');
    blow = met ? Math.max(blow, gain) : Math.min(blow, gain);
  }
  return { blow, counter };
}

/** The exchange of blows in the unit's area. */
function fightValue(plan: Plan, unit: Placed, charges: boolean): number {
  const { weights } = plan;
  const { blow, counter } = once(plan.exchanges, 2 * plan.likenessOf(unit) + +charges, () =>
    exchangeOf(plan, unit, charges),
  );
  const joins = plan.friends[unit.area]!.engaged > 0;
  const share = joins ? weights.joining : weights.counter / (1 + weights.support * plan.support[unit.area]!);
  return blow - plan.caution * share * counter;
}

/** What the enemies that can get at the unit's area would take from it. A tougher friend there meets them instead. */
function danger({ battle, weights, threats, friends, support, dangers, likenessOf }: Plan, unit: Placed): number {
  if (threats[unit.area]!.length === 0) return 0;
  const company = friends[unit.area]!;
  const pikes = !canBeCharged(unit) || company.pikes > 0;
  const screened = company.defences.length - 1 > unit.card.defence;
  const alone = once(dangers, 4 * likenessOf(unit) + 2 * +pikes + +screened, () => {
    const close = screened ? 1 / weights.screen : isShooter(unit) ? weights.exposed : 1;
    let sum = 0;
    for (const { enemy, weapon, share } of threats[unit.area]!) {
      const gain = gainOf(battle, enemy, unit, weapon === 'charge' && pikes ? 'melee' : weapon);
      sum += share * gain * (weapon === 'missile' ? weights.shotAt : close);
    }
    return sum;
  });
  return alone / Math.min(weights.wing, 1 + company.count + weights.escort * support[unit.area]!);
}

/** The reserve does nothing for a battle that is still to be won, and an army that is all in it has lost (W22). */
const LAST_RESORT = -1e9;

function valueAt(plan: Plan, unit: Placed, route: Route | null): number {
  const { area } = unit;
  const { weights } = plan;
  if (isReserve(plan.battle.rules, area)) return LAST_RESORT;
  const beside = plan.friends[area]!.count;
  const company =
    weights.company * Math.sqrt(Math.min(weights.wing, beside)) -
    weights.crowding * Math.min(2 * weights.wing, Math.max(0, beside - weights.wing));
  if (route ? route.engages : unit.engaged) return fightValue(plan, unit, route?.charges ?? false) + company;

  // A free unit among enemies can shoot safely, or step in where there is an engagement.
  const stepIn = plan.enemies[area]!.some((band) => band.unit.engaged) ? fightValue(plan, unit, false) : 0;
  const gap = Math.max(0, plan.gaps[area]! - (isShooter(unit) ? 1 : 0));
  const blow = Math.max(stepIn, weights.shot * bestShot(plan, unit));
  const cover = plan.caution * weights.cover * coverOf(plan.battle, unit.side, area);
  return blow + company + cover - plan.urge * gap - plan.caution * weights.threat * danger(plan, unit);
}

/** Moves the unit, in the plan, to where it is worth most, and gives its route; null is to stay. */
function settle(plan: Plan, unit: Placed, routes: readonly Route[]): Route | null {
  const { area: home, engaged: wasEngaged } = unit;
  enrol(plan.friends[home]!, unit, -1);
  const best = bestOf([null, ...routes], (route) => {
    unit.area = route?.to ?? home;
    const fits = unit.area === home || holds(plan.battle.rules, unit.area, plan.friends[unit.area]!.count + 1);
    return fits ? valueAt(plan, unit, route) : -Infinity;
  });
  unit.area = best?.to ?? home;
  unit.engaged = best ? best.engages : wasEngaged;
  enrol(plan.friends[unit.area]!, unit, 1);
  return best;
}

/** Each unit in turn takes its best area: the slow first, as they have least choice, and shooters last, to find a screen. */
export function movePlan(view: Battle, side: Side, choices: ChoicesOf<'move'>, weights = WEIGHTS[side]): Placement[] {
  const battle = warCards.clone(view);
  const plan = planFor(battle, side, choices, weights);
  const turnOf = (unit: Placed) => (isShooter(unit) ? 100 : unit.card.move);
  const moves: Placement[] = [];
  for (const { unit: id, routes } of choices.units.toSorted(
    (a, b) => turnOf(placed(battle, a.unit)) - turnOf(placed(battle, b.unit)),
  )) {
    const unit = placed(battle, id);
    offerSupport(plan, unit, routes, -1);
    const route = settle(plan, unit, routes);
    if (route) moves.push({ unit: id, to: route.to });
  }
  return moves;
}
