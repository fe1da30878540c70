import type { Dice } from '../../../core/dice.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { checkAttacker, ROUTED } from '../attacks.ts';
import { checkCharged } from '../charge.ts';
import {
  columnFor,
  coversArea,
  has,
  isDefensive,
  placed,
  spellIn,
  type Battle,
  type Forecast,
  type Means,
  type Placed,
  type Unit,
} from '../index.ts';
import type { SpellName, TerrainKind, UnitId } from '../index.ts';
import { checkMend, feelsTerror, isAttackSpell } from '../magic.ts';
import { isWeapon } from '../modifiers.ts';
import { drawWarCard } from '../unused-cards.ts';
import { forecastBlow } from '../odds.ts';
import { blowOf, drawBattleCard } from '../resolving.ts';
import type { Post, RefereeMove, Step } from './moves.ts';
import { ANYWHERE, areaOfPost, type Tally } from './tally.ts';
import { shotAt } from '../bombardment.ts';
import type { Icon } from '../card.ts';
import { standingWalls } from '../castle.ts';
import { withdrawalCost } from '../ending.ts';
import { DEFENDER, reserveOf, type Side } from '../field.ts';
import { drawsFor, readWarCard } from '../morale.ts';
import { isRouted, isSpent } from '../battle.ts';

export const WEAPON_OF = {
  stationaryMissiles: 'missile',
  charges: 'charge',
  melee: 'melee',
  movingMissiles: 'missile',
} as const;

/** What the referee cannot see for itself. */
export interface Conditions {
  /** The terrain of the target's area. */
  ground: TerrainKind | null;
  /** A missile's own area: its target's, or another with this terrain. */
  from: 'sameArea' | TerrainKind | null;
  /** W26: where the defender's unit stands, in a battle with a castle. */
  post?: Post;
  /** A game master's own modifier to the attack. */
  bonus: number;
}

export const PLAIN: Conditions = { ground: null, from: null, bonus: 0 };

export interface Aim extends Conditions {
  step: Step;
  unit: UnitId;
  target: UnitId;
  means: Means;
}

/** W9: within a step, a unit is as it was when the step began. */
function asAt({ battle, step: current, hitsBefore }: Tally, step: Step, id: UnitId): Placed {
  const unit = battle.units[id]!;
  return { ...unit, area: ANYWHERE, hits: step === current ? hitsBefore[id]! : unit.hits };
}

const GONE = refuse(null, 'unitGone');

export const isFriendly = (battle: Battle, means: Means): boolean =>
  !isWeapon(means) && isDefensive(spellIn(battle, means));

export const drawsBattleCard = (battle: Battle, means: Means): boolean =>
  isWeapon(means) || isAttackSpell(battle, means);

export const drawsWarCard = (battle: Battle, { means, target }: Aim): boolean =>
  !isWeapon(means) && spellIn(battle, means).state === 'afraid' && feelsTerror(battle.units[target]!);

/** W10: one spell a round, though one on an area goes on to further targets. */
export function spellsOpenTo({ battle, cast }: Tally, id: UnitId): SpellName[] {
  const spent = cast.get(id);
  if (spent) return coversArea(spellIn(battle, spent)) ? [spent] : [];
  return [...new Set(battle.units[id]!.spells)];
}

/** Why a unit can do nothing in a step. Range and engagement are for the players to see. */
export function checkUnit(tally: Tally, step: Step, id: UnitId): Refusal | null {
  const unit = asAt(tally, step, id);
  if (isSpent(unit)) return GONE;
  if (step === 'morale') return isRouted(unit) ? null : refuse('W20', 'notRouted');
  if (step !== 'magic') return checkAttacker({ weapon: WEAPON_OF[step], checkUnit: () => null }, tally.battle, unit);
  if (unit.routed) return ROUTED;
  return spellsOpenTo(tally, id).length > 0 ? null : refuse('W10', tally.cast.has(id) ? 'alreadyCast' : 'noSpellLeft');
}

export function checkAim(tally: Tally, { step, unit, target, means, ground, post }: Aim): Refusal | null {
  const { battle } = tally;
  const refusal = checkUnit(tally, step, unit);
  if (refusal) return refusal;
  const aimedAt = isFriendly(battle, means) ? battle.units[target]! : asAt(tally, step, target);
  if (isSpent(aimedAt)) return GONE;
  if (!isWeapon(means)) return checkMend(spellIn(battle, means), aimedAt);
  const sheltered = post === 'behind' && aimedAt.side === DEFENDER;
  if (sheltered && means !== 'missile' && has(battle.units[unit]!, 'mounted')) return refuse('W26', 'onlyFootAssaults');
  if (means !== 'charge') return null;
  const barred = sheltered || (ground !== null && battle.rules.terrainEffects[ground].barsCharge);
  return checkCharged(aimedAt) ?? (barred ? refuse('W23', 'noChargeInto') : null);
}

/** Sets the two units out on a field with the terrain that the players name, and asks the engine. */
export function forecastOf(tally: Tally, { step, unit, target, means, ground, from, post, bonus }: Aim): Forecast {
  const { battle } = tally;
  const apart = means === 'missile' && from !== 'sameArea';
  const far = areaOfPost(battle, post) ?? 1;
  const near = apart ? 0 : far;
  const terrain = [
    ...(ground ? [{ kind: ground, area: far }] : []),
    ...(apart && from ? [{ kind: from, area: near }] : []),
  ];
  // A spell's own penalty comes before its card.
  const under = [...new Set([...battle.units[target]!.under, ...(isWeapon(means) ? [] : [means])])];
  const striker = { ...asAt(tally, step, unit), area: near };
  const field = {
    ...battle,
    terrain,
    units: battle.units.with(target, { ...battle.units[target]!, area: far, under }).with(unit, striker),
  };
  const blow = blowOf(field, striker, placed(field, target), means);
  const attack = blow.attack + bonus;
  return forecastBlow(field, { ...blow, attack, column: columnFor(attack - blow.defence) });
}

/** W24: with a commander, a card that fails is followed by another. */
function drawIcon(battle: Battle, id: UnitId, dice: Dice): Icon {
  const [unit, icon] = [battle.units[id]!, drawWarCard(battle, dice)];
  return readWarCard(unit, icon).passed || drawsFor(battle, unit.side) === 1 ? icon : drawWarCard(battle, dice);
}

export const drawMorale = ({ battle }: Tally, unit: UnitId, dice: Dice): RefereeMove => ({
  type: 'morale',
  unit,
  icon: drawIcon(battle, unit, dice),
});

export const drawFate = ({ battle }: Tally, unit: UnitId, rescued: boolean, dice: Dice): RefereeMove => ({
  type: 'fate',
  unit,
  rescued,
  icon: drawWarCard(battle, dice),
});

/** W26: the walls that a unit could shoot at in a step. */
export const wallsOpenTo = (tally: Tally, step: Step, unit: UnitId): number[] =>
  step === 'stationaryMissiles' &&
  tally.battle.units[unit]!.side !== DEFENDER &&
  !checkUnit(tally, step, unit) &&
  has(tally.battle.units[unit]!, 'siege')
    ? standingWalls(tally.battle)
    : [];

export const drawShot = (tally: Tally, unit: UnitId, wall: number, dice: Dice): RefereeMove => ({
  type: 'bombard',
  shot: shotAt(tally.battle, asAt(tally, 'stationaryMissiles', unit), wall),
  card: drawBattleCard(tally.battle.rules.deck, dice),
});

/** W21: how many fugitives the pursuit may kill, once these units are left behind. */
export function pursuitAfter({ battle }: Tally, loser: Side, behind: readonly UnitId[]): number {
  const flees = (unit: Unit) => unit.side === loser && unit.area !== null && !behind.includes(unit.id);
  const units = battle.units.map((unit) => (flees(unit) ? { ...unit, area: reserveOf(battle.rules, loser) } : unit));
  return withdrawalCost({ ...battle, units }, loser).pursuit;
}

export function drawFor(tally: Tally, aim: Aim, dice: Dice): RefereeMove {
  const { battle } = tally;
  const { step, unit, target, means } = aim;
  if (drawsBattleCard(battle, means)) {
    const { lastShot, friendlyFire, attack, defence, modifiers, row, column } = forecastOf(tally, aim);
    const blow = { unit, target, means, lastShot, friendlyFire, attack, defence, modifiers, row, column };
    return {
      type: 'attack',
      step,
      blow,
      ground: aim.ground,
      ...(aim.post && { post: aim.post }),
      card: drawBattleCard(battle.rules.deck, dice),
    };
  }
  const drawn = drawsWarCard(battle, aim) && { icon: drawIcon(battle, target, dice) };
  return { type: 'cast', unit, spell: means as SpellName, target, ...drawn };
}
