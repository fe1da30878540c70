import { castleCover, isSheltered } from './castle.ts';
import { guardOf, heroBonus } from './hero.ts';
import { has, spellIn, valueOf, type Battle, type Placed, type Unit } from './battle.ts';
import type { Weapon } from './card.ts';
import type { SpellName } from './spell.ts';
import type { AttackResult } from './content/deck.ts';
import { TERRAIN_KINDS } from './content/terrain.ts';
import { DEFENDER } from './field.ts';
import { groundOf } from './ground.ts';

/** What an attack is made with. */
export type Means = Weapon | SpellName;

export interface Modifier {
  on: 'attack' | 'defence';
  amount: number;
  /** A trait, a spell, a kind of terrain, a hero or a castle. `siege` takes back the bonus of walls. */
  reason: (typeof OTHER_REASONS)[number] | SpellName;
  rule: 'W1' | 'W10' | 'W23' | 'W24' | 'W26';
}

export const isWeapon = (means: Means): means is Weapon =>
  means === 'melee' || means === 'missile' || means === 'charge';

const TRAIT_REASONS = ['volley', 'swordsmen', 'pikes', 'siege'] as const;
export const OTHER_REASONS = [...TRAIT_REASONS, ...TERRAIN_KINDS, 'hero', 'commander', 'castle'] as const;

function ruleOf(reason: Modifier['reason']): Modifier['rule'] {
  if (reason === 'hero' || reason === 'commander') return 'W24';
  if (reason === 'castle') return 'W26';
  if (TRAIT_REASONS.some((trait) => trait === reason)) return 'W1';
  return TERRAIN_KINDS.some((kind) => kind === reason) ? 'W23' : 'W10';
}

/** Bots weigh thousands of attacks and want only the sum, so reasons are listed only for a caller that brings a list. */
function noted(notes: Modifier[] | null, on: Modifier['on'], reason: Modifier['reason'], amount: number): number {
  if (notes && amount !== 0) notes.push({ on, amount, reason, rule: ruleOf(reason) });
  return amount;
}

/** W24, W27: what a unit's hero, and the spells on it, add to its attack on anything. */
export function ownBonusOf(battle: Battle, unit: Unit, weapon: Weapon, notes: Modifier[] | null): number {
  let bonus = unit.card.hero ? noted(notes, 'attack', 'hero', heroBonus(unit.card, weapon)) : 0;
  for (const spell of unit.under) bonus += noted(notes, 'attack', spell, spellIn(battle, spell).attackBonus ?? 0);
  return bonus;
}

/** The unit's attack value with every modifier. A spell's is its own, whatever helps or hinders its carrier. */
export function attackOf(battle: Battle, unit: Placed, target: Placed, means: Means, notes: Modifier[] | null): number {
  if (!isWeapon(means)) return spellIn(battle, means).attack!;
  let attack = valueOf(unit, means) ?? 0;
  if (has(target, 'mounted')) {
    if (means === 'missile' && has(unit, 'volley')) attack += noted(notes, 'attack', 'volley', 1);
    if (has(unit, 'pikes')) attack += noted(notes, 'attack', 'pikes', 1);
  }
  if (means === 'melee' && has(unit, 'swordsmen') && (has(target, 'pikes') || has(target, 'irregular'))) {
    attack += noted(notes, 'attack', 'swordsmen', 1);
  }
  attack += ownBonusOf(battle, unit, means, notes);
  if (battle.terrain.length === 0) return attack;

  const ground = groundOf(battle);
  const here = ground[unit.area]!;
  const there = ground[target.area]!;
  if (here.kind && has(unit, 'mounted')) attack += noted(notes, 'attack', here.kind, here.effects.mounted);
  if (there.kind && means === 'missile' && there !== here) {
    attack += noted(notes, 'attack', there.kind, there.effects.missiles);
  }
  return attack;
}

/** The target's defence against this attack, with every modifier. */
export function defenceOf(
  battle: Battle,
  unit: Placed,
  target: Placed,
  means: Means,
  notes: Modifier[] | null,
): number {
  const armed = isWeapon(means);
  let { defence } = target.card;
  if (armed && has(target, 'pikes') && has(unit, 'mounted')) defence += noted(notes, 'defence', 'pikes', 1);
  if (target.card.hero) defence += noted(notes, 'defence', 'commander', guardOf(target.card));
  for (const spell of target.under) defence += noted(notes, 'defence', spell, spellIn(battle, spell).defenceBonus ?? 0);
  if (battle.walls && target.side === DEFENDER) {
    const bonus = noted(notes, 'defence', 'castle', castleCover(battle, target.area));
    defence += bonus + (armed && has(unit, 'siege') ? noted(notes, 'defence', 'siege', -bonus) : 0);
  }
  if (battle.terrain.length === 0) return defence;

  const { kind, effects } = groundOf(battle)[target.area]!;
  if (!kind) return defence;
  defence += noted(notes, 'defence', kind, effects.defence + (has(target, 'mounted') ? effects.mounted : 0));
  if (target.side === DEFENDER && effects.walls !== 0) {
    defence += noted(notes, 'defence', kind, effects.walls);
    if (armed && has(unit, 'siege')) defence += noted(notes, 'defence', 'siege', -effects.walls);
  }
  return defence;
}

/**
 * W1, W10, W11, W26: missiles, spells and units behind walls ignore a fall back. The fearless ignore it too, and any rout
 * but a spell's, which only the stalwart ignore.
 */
export function effectOf(
  battle: Battle,
  result: AttackResult,
  unit: Placed,
  target: Placed,
  means: Means,
): AttackResult {
  if (result === 'fallBack') {
    return (means === 'melee' || means === 'charge') && !has(unit, 'fearless') && !isSheltered(battle, unit)
      ? result
      : 'miss';
  }
  return result === 'rout' && has(target, isWeapon(means) ? 'fearless' : 'stalwart') ? 'hit' : result;
}

/** The rule by which `effectOf` ignored a result. */
export function ruleIgnoring(result: AttackResult, unit: Unit, means: Means): string {
  if (result !== 'fallBack' || has(unit, 'fearless')) return 'W1';
  return means === 'missile' ? 'W11' : isWeapon(means) ? 'W26' : 'W10';
}
