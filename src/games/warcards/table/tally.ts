// The notes, played through the engine's own rules into a log of its events.
import { NO_DICE } from '../../../core/journal.ts';
import { apply, setUp } from '../apply.ts';
import {
  idsOf,
  isPlaced,
  placed,
  RESULTS,
  unitsOf,
  type Battle,
  type BattleEvent,
  type Cast,
  type Icon,
  type Rules,
} from '../index.ts';
import type { SpellName, TerrainKind, Unit, UnitId } from '../index.ts';
import { removeFallen, work } from '../magic.ts';
import { readWarCard, tryToRally, type MoraleReading } from '../morale.ts';
import { destroy, readBattleCard, resolveBlows } from '../resolving.ts';
import type { BattleTable } from '../step.ts';
import { corrected, type Corrected, type Correction } from './correction.ts';
import type { MoveOf, Post, Ruling, Step } from './moves.ts';
import { strikeWall } from '../bombardment.ts';
import { stands, wallArea } from '../castle.ts';
import { surrender } from '../ending.ts';
import { awaitsFate, fateBy } from '../fate.ts';
import { DEFENDER, enemyOf, type Area } from '../field.ts';
import { isWeapon } from '../modifiers.ts';
import { isSpent } from '../battle.ts';

/** `ruledAt` is how many entries there were when the ruling was made. */
export type Entry = (MoveOf<'attack' | 'bombard' | 'cast' | 'morale' | 'fate' | 'round' | 'end'> | Correction) & {
  ruling?: Ruling;
  ruledAt?: number;
};

/** The referee's notes. An entry holds its own figures and card, so overruling one changes no later result. */
export interface Notes {
  rules: Rules;
  entries: readonly Entry[];
}

export type RefereeEvent = BattleEvent | Corrected;

/** The battle as the notes leave it. The real table shows where units stand, so here all share one area. */
export interface Tally {
  battle: Battle;
  /** The step of the latest draw of this round. */
  step: Step | null;
  /** W9: each unit's hits when that step began, which its attacks in the step go by. */
  hitsBefore: number[];
  /** The spells cast this round, by caster. */
  cast: Map<UnitId, SpellName>;
  /** Those who have attacked or drawn for morale in that step. */
  acted: Set<UnitId>;
  /** The terrain in which each unit was last attacked. */
  grounds: Map<UnitId, TerrainKind | null>;
  /** Where each of the defender's units was last said to stand. */
  posts: Map<UnitId, Post>;
  /** What each entry came to. */
  events: RefereeEvent[][];
}

interface RefereeTable extends BattleTable {
  emit(event: RefereeEvent): void;
}

export const ANYWHERE = 0;

/** W26: an area of the defender's line that is such a post, if there is one. */
export function areaOfPost(battle: Battle, post: Post | undefined): Area | null {
  const wall =
    post === 'outside' || !post
      ? -1
      : (battle.walls ?? []).findIndex((_, at) => stands(battle, at) === (post === 'behind'));
  return wall < 0 ? null : wallArea(battle.rules, wall);
}

function applyAtTable(battle: Battle, event: RefereeEvent): void {
  if (event.type !== 'corrected') return apply(battle, event);
  const { hits, routed, retreat, under, spells } = event;
  const unit = Object.assign(battle.units[event.unit]!, { hits, routed, retreat, under, spells });
  if (isSpent(unit)) apply(battle, { type: 'destroyed', unit: unit.id, area: ANYWHERE, cause: 'attack', by: null });
  else Object.assign(unit, { fate: 'fighting', area: ANYWHERE, heroFate: null });
}

function stepOf(entry: Entry): Step | null {
  if (entry.type === 'attack') return entry.step;
  if (entry.type === 'bombard') return 'stationaryMissiles';
  return entry.type === 'cast' ? 'magic' : entry.type === 'morale' ? 'morale' : null;
}

function beginStep(tally: Tally, table: RefereeTable, step: Step | null): void {
  const { units } = tally.battle;
  Object.assign(tally, { step, hitsBefore: units.map(({ hits }) => hits), acted: new Set() });
  if (step !== 'morale' && step !== null) return;
  // W18, W19: routs and falling back take effect in the morale phase.
  for (const { id, retreat } of units) {
    if (retreat) table.emit({ type: 'retreated', unit: id, retreat, from: ANYWHERE, to: ANYWHERE });
  }
}

function spend({ battle, cast }: Tally, table: RefereeTable, { unit, spell, target }: Cast): void {
  // One Firestorm draws a card for each of its targets.
  if (cast.get(unit) !== spell && battle.units[unit]!.spells.includes(spell)) {
    table.emit({ type: 'cast', unit, spell, targets: [target] });
  }
  cast.set(unit, spell);
}

const moraleOf = (unit: Unit, icon: Icon, ruling: Ruling | undefined): MoraleReading =>
  ruling ? { icon, passed: ruling === 'passed' } : readWarCard(unit, icon);

function end(table: RefereeTable, { winner, surrender: gaveUp, behind, pursued }: MoveOf<'end'>): void {
  if (winner === null) return table.emit({ type: 'ended', winner, reason: 'stalemate' });
  const [battle, side] = [table.state, enemyOf(winner)];
  if (unitsOf(battle, side).length === 0) return table.emit({ type: 'ended', winner, reason: 'annihilation' });
  if (gaveUp) return surrender(table, side, 'surrender');
  for (const unit of unitsOf(battle, side)) {
    if (behind.includes(unit.id)) destroy(table, unit, 'abandoned');
    else if (pursued.includes(unit.id)) destroy(table, unit, 'pursuit');
  }
  table.emit({ type: 'escaped', side, units: idsOf(unitsOf(battle, side)) });
  table.emit({ type: 'ended', winner, reason: 'withdrawal' });
}

function follow(tally: Tally, table: RefereeTable, entry: Exclude<Entry, Correction>): void {
  const { battle } = tally;
  switch (entry.type) {
    case 'attack': {
      const { blow, card, ruling } = entry;
      const { unit, means, target } = blow;
      const result = RESULTS.find((one) => one === ruling);
      if (!isWeapon(means)) {
        spend(tally, table, { unit, spell: means, target });
        work(table, { unit, spell: means, target }, placed(battle, target));
      }
      const garrison = [unit, target]
        .map((id) => battle.units[id]!)
        .filter(({ side }) => side === DEFENDER)
        .filter(isPlaced);
      for (const one of garrison) {
        one.area = areaOfPost(battle, entry.post) ?? ANYWHERE;
        if (entry.post) tally.posts.set(one.id, entry.post);
      }
      resolveBlows(table, [blow], () => (result ? { card, result } : readBattleCard(battle.rules.deck, card, blow)));
      for (const one of garrison.filter(isPlaced)) one.area = ANYWHERE;
      tally.grounds.set(target, entry.ground ?? null);
      tally.acted.add(unit);
      return;
    }
    case 'bombard':
      strikeWall(
        table,
        entry.shot,
        entry.card,
        RESULTS.find((one) => one === entry.ruling),
      );
      tally.acted.add(entry.shot.unit);
      return;
    case 'fate':
      if (awaitsFate(battle.units[entry.unit]!))
        table.emit({ type: 'fateDrawn', unit: entry.unit, icon: entry.icon, fate: fateBy(entry.icon, entry.rescued) });
      return;
    case 'end':
      return end(table, entry);
    case 'cast': {
      const target = placed(battle, entry.target);
      spend(tally, table, entry);
      // A result corrected since may have destroyed it.
      if (!isSpent(target)) work(table, entry, target, entry.icon && moraleOf(target, entry.icon, entry.ruling));
      removeFallen(table, entry, target);
      tally.acted.add(entry.unit);
      return;
    }
    case 'morale': {
      const unit = battle.units[entry.unit]!;
      if (!isSpent(unit)) tryToRally(table, unit, moraleOf(unit, entry.icon, entry.ruling));
      tally.acted.add(entry.unit);
      return;
    }
    case 'round':
      beginStep(tally, table, null);
      tally.cast.clear();
      table.emit({ type: 'roundBegan', round: battle.round + 1 });
  }
}

function correct(tally: Tally, table: RefereeTable, correction: Correction, ruledSince: readonly Ruling[]): void {
  const unit = tally.battle.units[correction.unit]!;
  const event = corrected(unit, correction, ruledSince);
  if (event.hits !== unit.hits) tally.hitsBefore[unit.id] = event.hits;
  if (event.spells.length > unit.spells.length) tally.cast.delete(unit.id);
  table.emit(event);
}

export function tallyOf({ rules, entries }: Notes): Tally {
  const battle = setUp(rules);
  apply(battle, { type: 'revealed', placements: battle.units.map(({ id }) => ({ unit: id, to: ANYWHERE })) });
  apply(battle, { type: 'roundBegan', round: 1 });
  const tally: Tally = {
    battle,
    step: null,
    hitsBefore: [],
    cast: new Map(),
    acted: new Set(),
    grounds: new Map(),
    posts: new Map(),
    events: [],
  };
  const table: RefereeTable = {
    state: battle,
    dice: NO_DICE,
    fatesApart: true,
    emit(event) {
      applyAtTable(battle, event);
      tally.events.at(-1)!.push(event);
    },
  };
  const overruled: (Entry & { type: 'attack' })[] = [];
  for (const [at, entry] of entries.entries()) {
    tally.events.push([]);
    if (entry.ruling === 'void' || (battle.ending && entry.type !== 'fate')) continue;
    const step = stepOf(entry);
    if (step && step !== tally.step) beginStep(tally, table, step);
    if (entry.type === 'attack' && entry.ruling) overruled.push(entry);
    if (entry.type === 'correct') {
      const since = overruled.filter(({ blow, ruledAt }) => blow.target === entry.unit && ruledAt! > at);
      correct(
        tally,
        table,
        entry,
        since.map(({ ruling }) => ruling!),
      );
    } else follow(tally, table, entry);
  }
  return tally;
}
