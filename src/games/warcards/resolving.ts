import type { Dice } from '../../core/dice.ts';
import { isSpent, placed, type Battle, type Placed, type Retreat, type Unit, type UnitId } from './battle.ts';
import { lifeOf } from './card.ts';
import { columnFor, rowFor, type AttackResult, type Deck } from './content/deck.ts';
import { endIfOneSided } from './engagement.ts';
import type { LossCause } from './events.ts';
import { fateBy } from './fate.ts';
import { drawWarCard } from './unused-cards.ts';
import { attackOf, defenceOf, effectOf, type Means, type Modifier } from './modifiers.ts';
import type { BattleTable } from './step.ts';

/** An attack with its figures fixed, before its card is drawn. */
export interface Blow {
  unit: UnitId;
  target: UnitId;
  means: Means;
  lastShot: boolean;
  friendlyFire: boolean;
  attack: number;
  defence: number;
  modifiers: Modifier[];
  row: number;
  column: number;
}

export function blowOf(battle: Battle, unit: Placed, target: Placed, means: Means, lastShot = false): Blow {
  const modifiers: Modifier[] = [];
  const attack = attackOf(battle, unit, target, means, modifiers);
  const defence = defenceOf(battle, unit, target, means, modifiers);
  return {
    unit: unit.id,
    target: target.id,
    means,
    lastShot,
    friendlyFire: unit.side === target.side,
    attack,
    defence,
    modifiers,
    row: rowFor(unit.card.icon, target.card.icon),
    column: columnFor(attack - defence),
  };
}

/** W19: a unit retreats once a round, and a rout replaces a fall back. */
export function shake(table: BattleTable, unit: Unit, retreat: Retreat): void {
  if (isSpent(unit) || unit.retreat === retreat || unit.retreat === 'rout') return;
  table.emit({ type: 'shaken', unit: unit.id, retreat });
}

export function destroy(
  table: BattleTable,
  unit: Placed,
  cause: LossCause,
  by: UnitId | null = null,
  together: readonly Unit[] = [],
): void {
  const { id, area, engaged } = unit;
  table.emit({ type: 'destroyed', unit: id, area, cause, by });
  if (engaged) endIfOneSided(table, area);
  if (!unit.card.hero || table.fatesApart) return;
  // W25: friends who fall or are left behind with him rescue nobody.
  const friends = table.state.units.filter(
    (other) => other.area === area && other.side === unit.side && !isSpent(other) && !together.includes(other),
  );
  const icon = drawWarCard(table.state, table.dice);
  table.emit({ type: 'fateDrawn', unit: id, icon, fate: fateBy(icon, friends.length > 0) });
}

export function destroyAll(table: BattleTable, units: readonly Placed[], cause: LossCause): void {
  for (const unit of units) destroy(table, unit, cause, null, units);
}

/** A Battle Card, and the result that a blow takes from it. */
export interface Reading {
  card: number;
  result: AttackResult;
}

/** W2: one card from the whole deck, for each attack. */
export const drawBattleCard = (deck: Deck, dice: Dice): number => dice.roll(deck.length) - 1;

export const readBattleCard = (deck: Deck, card: number, { row, column }: Blow): Reading => ({
  card,
  result: deck[card]![row]![column]!,
});

const drawAndRead = ({ state: { rules }, dice }: BattleTable, blow: Blow): Reading =>
  readBattleCard(rules.deck, drawBattleCard(rules.deck, dice), blow);

/** W17. Tells whether it gave the target its last hit. */
function strike(table: BattleTable, blow: Blow, { card, result }: Reading): boolean {
  const unit = placed(table.state, blow.unit);
  const target = placed(table.state, blow.target);
  const effect = effectOf(table.state, result, unit, target, blow.means);
  table.emit({ type: 'attacked', ...blow, card, result, effect });

  if (effect === 'fallBack') shake(table, unit, 'fallBack');
  return wound(table, target, effect, unit.id);
}

/** Tells whether this was the target's last hit. It stays until the step's attacks are all made. */
export function wound(table: BattleTable, target: Unit, effect: AttackResult, by: UnitId): boolean {
  if (effect === 'fallBack' || effect === 'miss' || isSpent(target)) return false;
  const hits = effect === 'destroyed' ? lifeOf(target.card) : target.hits + 1;
  table.emit({ type: 'hit', unit: target.id, hits, by });
  if (effect === 'rout') shake(table, target, 'rout');
  return isSpent(target);
}

/** W9: the attacks of a step are simultaneous, so the fallen are removed only when all are made. */
export function resolveBlows(table: BattleTable, blows: readonly Blow[], read = drawAndRead): void {
  const fatal = blows.filter((blow) => strike(table, blow, read(table, blow)));
  for (const { unit, target } of fatal) destroy(table, placed(table.state, target), 'attack', unit);
}
