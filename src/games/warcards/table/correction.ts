// "Correct this unit" keeps only what it changed, so that an earlier result can still be corrected under it.
import { lifeOf, type SpellName, type Unit, type UnitId } from '../index.ts';
import type { MoveOf, Ruling } from './moves.ts';
import { isRouted, isSpent } from '../battle.ts';

export interface Correction {
  type: 'correct';
  unit: UnitId;
  /** Hits added or taken off, unless it destroys the unit or brings it back with so many. */
  hits: number | 'destroyed' | { restored: number };
  conditions: Partial<Record<'routed' | 'blessed' | 'warded', boolean>>;
  spellsGained: SpellName[];
  spellsLost: SpellName[];
}

/** What a correction comes to. */
export interface Corrected extends Pick<Unit, 'hits' | 'routed' | 'retreat' | 'under' | 'spells'> {
  type: 'corrected';
  unit: UnitId;
}

const without = (spells: readonly SpellName[], taken: readonly SpellName[]): SpellName[] =>
  taken.reduce((left, spell) => (left.includes(spell) ? left.toSpliced(left.indexOf(spell), 1) : left), [...spells]);

export function correctionOf(unit: Unit, { hits, routed, blessed, warded, spells }: MoveOf<'correct'>): Correction {
  const spent = isSpent({ ...unit, hits });
  return {
    type: 'correct',
    unit: unit.id,
    hits: spent === isSpent(unit) ? (spent ? 0 : hits - unit.hits) : spent ? 'destroyed' : { restored: hits },
    conditions: {
      ...(routed !== isRouted(unit) && { routed }),
      ...(blessed !== unit.under.includes('bless') && { blessed }),
      ...(warded !== unit.under.includes('ward') && { warded }),
    },
    spellsGained: without(spells, unit.spells),
    spellsLost: without(unit.spells, spells),
  };
}

function hitsAfter(unit: Unit, { hits }: Correction, ruledSince: readonly Ruling[]): number {
  const life = lifeOf(unit.card);
  if (hits === 'destroyed') return life;
  if (typeof hits === 'object') return isSpent(unit) && ruledSince.includes('destroyed') ? life : hits.restored;
  return isSpent(unit) ? life : Math.max(0, Math.min(life, unit.hits + hits));
}

/** The latest word stands: `ruledSince` is what earlier attacks on the unit were ruled to be, after this was entered. */
export function corrected(unit: Unit, correction: Correction, ruledSince: readonly Ruling[]): Corrected {
  const { routed = isRouted(unit), blessed, warded } = correction.conditions;
  const setTo = (on: boolean) => (['bless', 'ward'] as const).filter((_, at) => [blessed, warded][at] === on);
  const sameMorale = routed === isRouted(unit) || (!routed && ruledSince.includes('rout'));
  return {
    type: 'corrected',
    unit: unit.id,
    hits: hitsAfter(unit, correction, ruledSince),
    ...(sameMorale ? { routed: unit.routed, retreat: unit.retreat } : { routed, retreat: null }),
    under: [...new Set([...without(unit.under, setTo(false)), ...setTo(true)])],
    spells: without([...unit.spells, ...correction.spellsGained], correction.spellsLost),
  };
}
