import { refuse, type Refusal } from '../../core/refusal.ts';
import { checkEnemy, FROM_RESERVE, ROUTED } from './attacks.ts';
import {
  has,
  idsOf,
  isPlaced,
  isSpent,
  placed,
  spellIn,
  spellsOf,
  type Battle,
  type Cast,
  type Placed,
} from './battle.ts';
import type { Unit, UnitId } from './battle.ts';
import type { ChoicesOf } from './choices.ts';
import { inRange, isReserve, type Side } from './field.ts';
import { testMorale, type MoraleReading } from './morale.ts';
import { effectOf } from './modifiers.ts';
import { blowOf, destroy, resolveBlows, shake, wound } from './resolving.ts';
import { isDefensive, lasts, type Spell, type SpellName } from './spell.ts';
import { checkOwnUnits, firstRefusal, inTurn, type BattleTable, type Decision, type Step } from './step.ts';

const NOT_A_FRIEND_HERE = refuse('W10', 'notAFriendHere');
const NOTHING_TO_MEND = refuse('W10', 'nothingToMend');
const NO_ENEMY_NEAR = refuse('W10', 'noEnemyNear');
const OUT_OF_RANGE = refuse('W10', 'outOfRange');
const TARGET_ENGAGED = refuse('W10', 'targetEngaged');
const ONE_CAST = refuse('W10', 'oneCastARound');

/** How many casts a round a side may make in a battle with support. */
const SUPPORTED_CASTS = 1;

/** W10: the most units that one side's spells of a round fall on. Great armies' Firestorms would draw cards by the 100,000. */
export const MAX_UNDER_SPELLS = 1000;

export const isAttackSpell = (battle: Pick<Battle, 'rules'>, name: SpellName): boolean =>
  spellIn(battle, name).attack !== undefined;

export const feelsTerror = (unit: Unit): boolean => !has(unit, 'stalwart');

/** A spell that only heals needs a hit to remove. */
export const checkMend = (spell: Spell, target: Unit): Refusal | null =>
  spell.heal && !lasts(spell) && target.hits === 0 ? NOTHING_TO_MEND : null;

const hasEnemyNear = (battle: Battle, caster: Placed): boolean =>
  battle.units.some(
    (unit) => unit.side !== caster.side && isPlaced(unit) && inRange(battle.rules, caster.area, unit.area),
  );

function checkTarget(
  battle: Battle,
  caster: Placed,
  name: SpellName,
  target: Placed,
  enemyNear: boolean,
): Refusal | null {
  const spell = spellIn(battle, name);
  if (isDefensive(spell)) {
    if (target.side !== caster.side || target.area !== caster.area) return NOT_A_FRIEND_HERE;
    // All moves are made by now, so with no enemy in range a bonus could only be wasted.
    const helps = enemyNear || spell.state === 'hasted' || (spell.heal !== undefined && target.hits > 0);
    return checkMend(spell, target) ?? (helps ? null : NO_ENEMY_NEAR);
  }
  if (isReserve(battle.rules, caster.area)) return FROM_RESERVE;
  if (target.side === caster.side || !inRange(battle.rules, caster.area, target.area)) return OUT_OF_RANGE;
  return target.engaged ? TARGET_ENGAGED : null;
}

function checkCast(battle: Battle, { unit, spell, target }: Cast): Refusal | null {
  const caster = placed(battle, unit);
  if (!spellsOf(battle, caster).includes(spell)) return refuse('W10', 'noSuchSpell');
  if (caster.routed) return ROUTED;
  const refusal = isDefensive(spellIn(battle, spell))
    ? checkOwnUnits('W10', battle, caster.side, [target]) && NOT_A_FRIEND_HERE
    : checkEnemy(battle, caster.side, target);
  return refusal ?? checkTarget(battle, caster, spell, placed(battle, target), hasEnemyNear(battle, caster));
}

function targetsOf(battle: Battle, caster: Placed, spell: SpellName): UnitId[] {
  const enemyNear = hasEnemyNear(battle, caster);
  return idsOf(battle.units.filter((unit) => isPlaced(unit) && !checkTarget(battle, caster, spell, unit, enemyNear)));
}

/** The first `most` of the side's casters who have a spell to cast. */
function castersOf(battle: Battle, side: Side, most = Infinity): ChoicesOf<'cast'>['casters'] {
  const casters = [];
  // A spell has the same targets for all who cast it from one area.
  const byArea: Partial<Record<SpellName, UnitId[]>>[] = [];
  for (const caster of battle.units) {
    if (caster.side !== side || caster.routed || !isPlaced(caster)) continue;
    const known = spellsOf(battle, caster);
    if (known.length === 0) continue;
    const spells = [...new Set(known)]
      .map((spell) => ({ spell, targets: ((byArea[caster.area] ??= {})[spell] ??= targetsOf(battle, caster, spell)) }))
      .filter(({ targets }) => targets.length > 0);
    if (spells.length > 0 && casters.push({ unit: caster.id, spells }) === most) break;
  }
  return casters;
}

/** The units that a cast falls on: its target, every friend beside it, or every unengaged enemy in its target's area. */
export function unitsUnder(battle: Battle, { spell, target }: Pick<Cast, 'spell' | 'target'>): Placed[] {
  const named = placed(battle, target);
  const { target: reach, most } = spellIn(battle, spell);
  if (reach === 'friend' || reach === 'enemy') return [named];
  const units = battle.units.filter(
    (unit): unit is Placed =>
      unit.area === named.area && unit.side === named.side && (reach === 'friends' || !unit.engaged),
  );
  if (most === undefined) return units;
  const others = units.filter((unit) => unit !== named).sort((a, b) => a.card.defence - b.card.defence);
  return [named, ...others].slice(0, most);
}

/** As many of the casts, from the first, as one side may make together. */
export function castsThatFit(battle: Battle, casts: readonly Cast[]): Cast[] {
  let room = MAX_UNDER_SPELLS;
  return casts.filter((cast) => room >= 0 && (room -= unitsUnder(battle, cast).length) >= 0);
}

const casting: Decision<'cast'> = {
  name: 'cast',
  open: ({ state }, side) => castersOf(state, side, 1).length > 0,
  choices: (battle, side) => ({
    decision: 'cast',
    casters: castersOf(battle, side),
    ...(battle.support && { most: SUPPORTED_CASTS }),
  }),
  check(battle, side, { casts }) {
    if (battle.support && casts.length > SUPPORTED_CASTS) return ONE_CAST;
    const units = casts.map(({ unit }) => unit);
    const refusal = checkOwnUnits('W10', battle, side, units) ?? firstRefusal(casts, (cast) => checkCast(battle, cast));
    if (refusal || castsThatFit(battle, casts).length === casts.length) return refusal;
    return refuse('W10', 'tooManyUnderSpells', { max: MAX_UNDER_SPELLS });
  },
  play(table, side, { casts }) {
    table.emit({ type: 'castsDeclared', side, casts });
    return true;
  },
};

const OWN_EVENTS: Partial<Record<SpellName, 'blessed' | 'warded' | 'slumbered'>> = {
  bless: 'blessed',
  ward: 'warded',
  slumber: 'slumbered',
};

/** Does all that a spell does without a Battle Card. A unit that it destroys is left for `removeFallen`. */
export function work(table: BattleTable, cast: Cast, target: Placed, drawn?: MoraleReading): void {
  const { state } = table;
  const spell = spellIn(state, cast.spell);
  const { heal, result } = spell;
  if (heal && target.hits > 0) table.emit({ type: 'mended', unit: target.id, hits: Math.max(0, target.hits - heal) });
  const own = OWN_EVENTS[cast.spell];
  if (lasts(spell))
    table.emit(own ? { type: own, unit: target.id } : { type: 'enchanted', unit: target.id, spell: cast.spell });
  if (result) wound(table, target, effectOf(state, result, placed(state, cast.unit), target, cast.spell), cast.unit);
  if (spell.state === 'afraid' && feelsTerror(target) && !testMorale(table, target, 'terror', drawn))
    shake(table, target, 'rout');
}

export function removeFallen(table: BattleTable, { unit }: Cast, target: Unit): void {
  if (isPlaced(target) && isSpent(target)) destroy(table, target, 'attack', unit);
}

/** W10: defensive spells resolve first, and Battle Cards are drawn last. */
function resolveCasts(table: BattleTable): void {
  const { state } = table;
  if (state.casts.length === 0) return;
  const helps = ({ spell }: Cast) => Number(isDefensive(spellIn(state, spell)));
  const reached = state.casts
    .toSorted((a, b) => helps(b) - helps(a))
    .flatMap((cast) => {
      const targets = unitsUnder(state, cast);
      table.emit({ type: 'cast', unit: cast.unit, spell: cast.spell, targets: idsOf(targets) });
      for (const target of targets) work(table, cast, target);
      return targets.map((target) => ({ cast, target }));
    });
  const blows = reached
    .filter(({ cast }) => isAttackSpell(state, cast.spell))
    .map(({ cast, target }) => blowOf(state, placed(state, cast.unit), target, cast.spell));
  resolveBlows(table, blows);
  for (const { cast, target } of reached) removeFallen(table, cast, target);
}

export const magic: Step = { name: 'magic', stages: [...inTurn(casting), resolveCasts] };
