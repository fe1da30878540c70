import { placed, type Battle, type Placed, type Retreat, type Unit, type UnitId } from './battle.ts';
import { lifeOf } from './card.ts';
import { columnFor, rowFor } from './content/deck.ts';
import { endIfOneSided } from './engagement.ts';
import type { LossCause } from './events.ts';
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

const isSpent = (unit: Unit): boolean => unit.hits >= lifeOf(unit.card);

/** W19: a unit retreats once a round, and a rout replaces a fall back. */
export function shake(table: BattleTable, unit: Unit, retreat: Retreat): void {
  if (isSpent(unit) || unit.retreat === retreat || unit.retreat === 'rout') return;
  table.emit({ type: 'shaken', unit: unit.id, retreat });
}

export function destroy(table: BattleTable, unit: Placed, cause: LossCause, by: UnitId | null = null): void {
  const { id, area, engaged } = unit;
  table.emit({ type: 'destroyed', unit: id, area, cause, by });
  if (engaged) endIfOneSided(table, area);
}

/** W17. Tells whether it gave the target its last hit. */
function strike(table: BattleTable, blow: Blow): boolean {
  const { deck } = table.state.rules;
  const unit = placed(table.state, blow.unit);
  const target = placed(table.state, blow.target);
  const card = table.dice.roll(deck.length) - 1;
  const result = deck[card]![blow.row]![blow.column]!;
  const effect = effectOf(result, unit, target, blow.means);
  table.emit({ type: 'attacked', ...blow, card, result, effect });

  if (effect === 'fallBack') shake(table, unit, 'fallBack');
  if (effect === 'fallBack' || effect === 'miss' || isSpent(target)) return false;
  const hits = effect === 'destroyed' ? lifeOf(target.card) : target.hits + 1;
  table.emit({ type: 'hit', unit: target.id, hits, by: unit.id });
  if (effect === 'rout') shake(table, target, 'rout');
  return isSpent(target);
}

/** W9: the attacks of a step are simultaneous, so the fallen are removed only when all are made. */
export function resolveBlows(table: BattleTable, blows: readonly Blow[]): void {
  const fatal = blows.filter((blow) => strike(table, blow));
  for (const { unit, target } of fatal) destroy(table, placed(table.state, target), 'attack', unit);
}
