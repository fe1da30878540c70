import {
  depthOf,
  enemyOf,
  has,
  isReserve,
  lifeOf,
  SIDES,
  valueOf,
  type Battle,
  type Placed,
  type Side,
} from '../../games/warcards/index.ts';
import { distancesOf } from './distance.ts';
import { isShooter, strengthOf, worthOf } from './worth.ts';
import { coverOf } from './cover.ts';

/** What the evaluation knows of one side. Each is a sum over its units, as a share of both armies' strength. */
const MEASURES = [
  'strength',
  // What the army is made of.
  'bodies',
  'armour',
  'melee',
  'missile',
  'charge',
  'mounted',
  'pikes',
  'fearless',
  'spells',
  'routed',
  // Where it stands.
  'inReserve',
  'forward',
  'cover',
  'gap',
  'massed',
  'supported',
  // What it can do next round, and what can be done to it.
  'engaged',
  'upperHand',
  'stepIn',
  'shootersCaught',
  'shootersBare',
  'shotNow',
  'shotAfterMove',
  'chargeInReach',
  'meleeInReach',
  'yielding',
] as const;
type Measures = Record<(typeof MEASURES)[number], number>;
const NOTHING = Object.fromEntries(MEASURES.map((name) => [name, 0])) as Measures;

/** Both sides' measures, then the lead in strength, the size of the battle and how long it has been quiet. */
export const FEATURE_COUNT = 2 * MEASURES.length + 3;

/** One side's unrouted units, and by area their worth and the best defence among them. */
interface Host {
  units: Placed[];
  worth: number[];
  shield: number[];
  held: number[];
}

function hostOf(battle: Battle, side: Side): Host {
  const worth = distancesOf(battle).map(() => 0);
  const host: Host = { units: [], worth, shield: [...worth], held: [] };
  for (const unit of battle.units) {
    if (unit.side !== side || unit.area === null || unit.routed) continue;
    if (worth[unit.area] === 0 && !isReserve(battle.rules, unit.area)) host.held.push(unit.area);
    host.units.push(unit as Placed);
    worth[unit.area]! += worthOf(unit);
    host.shield[unit.area] = Math.max(host.shield[unit.area]!, unit.card.defence);
  }
  return host;
}

function addMakeUp(sum: Measures, unit: Placed, worth: number): void {
  sum.bodies += 4;
  sum.armour += (lifeOf(unit.card) - unit.hits) * unit.card.defence;
  sum.melee += 2 * (valueOf(unit, 'melee') ?? 0);
  sum.missile += 2 * (valueOf(unit, 'missile') ?? 0);
  sum.charge += 2 * (valueOf(unit, 'charge') ?? 0);
  sum.spells += 4 * unit.spells.length;
  if (has(unit, 'mounted')) sum.mounted += worth;
  if (has(unit, 'pikes')) sum.pikes += worth;
  if (has(unit, 'fearless')) sum.fearless += worth;
}

function addProspects(sum: Measures, unit: Placed, worth: number, gap: number, own: Host): void {
  const { move, defence } = unit.card;
  const shot = 2 * (valueOf(unit, 'missile') ?? 0);
  if (gap <= 1) sum.shotNow += shot;
  if (unit.engaged) {
    sum.engaged += worth;
    if (isShooter(unit)) sum.shootersCaught += worth;
    return;
  }
  if (gap === 0) sum.stepIn += worth;
  if (gap > 1 && gap <= move + 1) sum.shotAfterMove += shot;
  if (gap > 0 && gap <= move) {
    sum.chargeInReach += 2 * (valueOf(unit, 'charge') ?? 0);
    sum.meleeInReach += 2 * (valueOf(unit, 'melee') ?? 0);
  }
  if (gap <= 2 && isShooter(unit) && own.shield[unit.area]! <= defence) sum.shootersBare += worth;
}

function measure(battle: Battle, side: Side, own: Host, enemy: Host, total: number): Measures {
  const distances = distancesOf(battle);
  const sum = { ...NOTHING };
  let advanced = false;
  for (const unit of own.units) {
    const { area } = unit;
    const steps = distances[area]!;
    const worth = worthOf(unit);
    const depth = depthOf(battle.rules, side, area);
    let gap = 5;
    for (const held of enemy.held) gap = Math.min(gap, steps[held]!);
    addMakeUp(sum, unit, worth);
    addProspects(sum, unit, worth, gap, own);
    advanced ||= depth > 0;
    sum.gap += (worth * Math.max(0, gap - 1)) / 2;
    if (depth < 0) {
      sum.inReserve += worth;
      continue;
    }
    sum.forward += (worth * depth) / 2;
    sum.cover += worth * coverOf(battle, side, area);
    sum.massed += (2 * worth * own.worth[area]!) / total;
    for (const held of own.held) if (steps[held] === 1) sum.supported += (2 * worth * own.worth[held]!) / total;
  }
  for (const area of own.held) {
    const ours = own.worth[area]!;
    const theirs = enemy.worth[area]!;
    if (ours > theirs) sum.upperHand += (4 * theirs * (ours - theirs)) / ours;
  }
  for (const unit of battle.units)
    if (unit.side === side && unit.routed && unit.area !== null) sum.routed += worthOf(unit);
  if (!advanced) sum.yielding = total * quietOf(battle) * quietOf(battle);
  return sum;
}

/** From 0 after a round with a hit, to 1 when W22 ends the battle. */
export const quietOf = ({ round, lastBlood, rules }: Battle): number => (round - lastBlood) / rules.quietRounds;

/** A battle at the end of a round, in numbers. `luck` is what the cards have spared each side, and is taken off its strength. */
export function featuresOf(battle: Battle, luck: readonly number[] = [0, 0]): number[] {
  const hosts = SIDES.map((side) => hostOf(battle, side));
  const actual = SIDES.map((side) => strengthOf(battle, side));
  const total = actual[0]! + actual[1]!;
  const fair = SIDES.map((side) => Math.max(1, actual[side]! - luck[side]!));
  const fairTotal = fair[0]! + fair[1]!;
  const features: number[] = [];
  for (const side of SIDES) {
    const sum = measure(battle, side, hosts[side]!, hosts[enemyOf(side)]!, total);
    sum.strength = actual[side]!;
    const scale = (2 * fair[side]!) / fairTotal / actual[side]!;
    for (const value of Object.values(sum)) features.push(value * scale);
  }
  const lead = (fair[0]! - fair[1]!) / fairTotal;
  const size = Math.sqrt(Math.min(fairTotal, 500) / 150);
  features.push(4 * lead * size, size, quietOf(battle));
  return features;
}
