import {
  castsThatFit,
  lifeOf,
  placed,
  spellIn,
  terrorChance,
  unitsUnder,
  valueOf,
  type ActionOf,
  type Attack,
  type Battle,
  type Cast,
  type ChoicesOf,
  type Placed,
  type SpellName,
  type Weapon,
} from '../../games/warcards/index.ts';
import { inRange } from '../../games/warcards/field.ts';
import { bestOf } from '../best.ts';
import { chancesOf, gainOf, isShooter, lossFrom, routLoss, worthAt } from './worth.ts';
import { effectOf } from '../../games/warcards/modifiers.ts';
import { likenessIn, once } from './alike.ts';

/** The best that a unit can do with a weapon from where it stands, or 0. */
export function bestGain(battle: Battle, unit: Placed, weapon: Weapon): number {
  if (valueOf(unit, weapon) === undefined) return 0;
  let best = 0;
  for (const enemy of battle.units) {
    if (enemy.side === unit.side || enemy.area === null) continue;
    const open =
      weapon === 'missile' ? inRange(battle.rules, unit.area, enemy.area) : enemy.engaged && enemy.area === unit.area;
    if (open) best = Math.max(best, gainOf(battle, unit, enemy as Placed, weapon));
  }
  return best;
}

/** What an attack costs besides: the friend that the enemy would pick, the melee given up, the freedom lost. */
export function priceOf(battle: Battle, unit: Placed, { weapon, lastShot, endangers }: Attack): number {
  if (weapon === 'melee') return !unit.engaged && isShooter(unit) ? 0.8 : 0;
  if (weapon === 'charge') return 0;
  let price = 0;
  for (const friend of endangers) price = Math.max(price, gainOf(battle, unit, placed(battle, friend), weapon));
  return price + (lastShot || unit.moved || isShooter(unit) ? 0 : bestGain(battle, unit, 'melee'));
}

/** By unit: what its worth is multiplied by, as a target. */
export type Stakes = readonly number[];

/** Each unit takes its best target. One that earlier attacks will probably finish counts for less. */
export function attackPlan(
  battle: Battle,
  { units }: ChoicesOf<'attack'>,
  stakes?: Stakes,
): ActionOf<'attack'>['attacks'] {
  const likenessOf = likenessIn(battle);
  const expectedHits = battle.units.map(() => 0);
  const standing = battle.units.map(() => 1);
  // Units that are alike have the same attacks, in the same order.
  const known = new Map<number, { gain: number; price: number }[]>();
  const worthsOf = (unit: Placed, attacks: readonly Attack[]) => {
    const byTarget = new Map<number, { gain: number; price: number }>();
    return attacks.map((attack) => {
      const target = placed(battle, attack.target);
      return once(byTarget, 2 * likenessOf(target) + +attack.lastShot, () => ({
        gain: gainOf(battle, unit, target, attack.weapon) * (stakes?.[target.id] ?? 1),
        price: priceOf(battle, unit, attack),
      }));
    });
  };
  const plan = [];
  for (const { unit: id, attacks } of units.toSorted((a, b) => a.attacks.length - b.attacks.length)) {
    const unit = placed(battle, id);
    const worths = once(known, likenessOf(unit), () => worthsOf(unit, attacks));
    let best: Attack | undefined;
    for (let at = 0, highest = 0; at < attacks.length; at++) {
      const score = standing[attacks[at]!.target]! * worths[at]!.gain - worths[at]!.price;
      if (score > highest) [best, highest] = [attacks[at], score];
    }
    if (!best) continue;
    const target = placed(battle, best.target);
    const { hit, rout, destroyed } = chancesOf(battle, unit, target, best.weapon);
    expectedHits[target.id]! += hit + 1.5 * rout + 2 * destroyed;
    standing[target.id] = 1 / (1 + (expectedHits[target.id]! / (lifeOf(target.card) - target.hits)) ** 2);
    plan.push({ unit: id, target: target.id });
  }
  return plan;
}

const bestAttack = (battle: Battle, unit: Placed): number =>
  Math.max(bestGain(battle, unit, 'missile'), bestGain(battle, unit, unit.charging ? 'charge' : 'melee'));

/** What the enemies in a unit's area could take from it in melee. */
function dangerTo(battle: Battle, unit: Placed): number {
  if (!unit.engaged) return 0;
  return battle.units
    .filter((enemy) => enemy.side !== unit.side && enemy.area === unit.area && !enemy.routed)
    .slice(0, 3)
    .reduce((sum, enemy) => sum + gainOf(battle, enemy as Placed, unit, enemy.charging ? 'charge' : 'melee'), 0);
}

/** About what a round without a move costs a unit, or a longer move gives it. */
const MOBILITY = 0.5;

function gainOn(battle: Battle, caster: Placed, name: SpellName, target: Placed): number {
  const { attack, result, state, heal, attackBonus, defenceBonus = 0 } = spellIn(battle, name);
  const under = { ...target, under: [...target.under, name] };
  let gain = state === undefined || state === 'afraid' ? 0 : MOBILITY;
  if (attack !== undefined) gain += gainOf(battle, caster, target, name);
  if (result) gain += lossFrom(effectOf(battle, result, caster, target, name), target);
  if (state === 'afraid') gain += terrorChance(battle, target) * routLoss(target);
  if (state === 'asleep') gain += bestAttack(battle, target);
  if (attackBonus) gain += Math.abs(bestAttack(battle, under) - bestAttack(battle, target));
  if (defenceBonus > 0) gain += dangerTo(battle, target) - dangerTo(battle, under);
  // Only missiles can reach the unengaged enemy that a penalty falls on.
  if (defenceBonus < 0) gain -= 0.2 * defenceBonus;
  if (heal) gain += worthAt(target, Math.max(0, target.hits - heal)) - worthAt(target, target.hits);
  return gain;
}

const castGain = (battle: Battle, cast: Cast): number =>
  unitsUnder(battle, cast).reduce((sum, unit) => sum + gainOn(battle, placed(battle, cast.unit), cast.spell, unit), 0);

/** Below this a cast is kept for a better round. */
const WORTH_CASTING = 0.4;

export function castPlan(battle: Battle, { casters, most }: ChoicesOf<'cast'>): Cast[] {
  if (most !== undefined) return supportPlan(battle, casters, most);
  const likenessOf = likenessIn(battle);
  const gains = new Map<string, number>();
  const gainOfCast = (cast: Cast) => {
    // Of its caster, only the side and the area bear on a spell.
    const key = `${cast.spell} ${likenessOf(placed(battle, cast.target))} ${placed(battle, cast.unit).area}`;
    return once(gains, key, () => castGain(battle, cast));
  };
  const plan: Cast[] = [];
  for (const { unit, spells } of casters) {
    const casts = spells
      .flatMap(({ spell, targets }) => targets.map((target) => ({ unit, spell, target })))
      .filter(({ spell, target }) => !plan.some((other) => other.spell === spell && other.target === target));
    if (casts.length === 0) continue;
    const best = bestOf(casts, gainOfCast);
    if (gainOfCast(best) >= WORTH_CASTING) plan.push(best);
  }
  return castsThatFit(battle, plan);
}

/** Support is the same from every unit, so one caster speaks for its area. */
function supportPlan(battle: Battle, casters: ChoicesOf<'cast'>['casters'], most: number): Cast[] {
  const areas = casters.map(({ unit }) => placed(battle, unit).area);
  const firsts = casters.filter((_, index) => areas.indexOf(areas[index]!) === index);
  return castPlan(battle, { decision: 'cast', casters: firsts })
    .sort((a, b) => castGain(battle, b) - castGain(battle, a))
    .slice(0, most);
}
