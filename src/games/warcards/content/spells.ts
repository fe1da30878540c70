import type { SpellName } from '../card.ts';

export interface Spell {
  /** A friend in the caster's area or all of them, an unengaged enemy in range, or every unengaged enemy in an area in range. */
  readonly target: 'friend' | 'friends' | 'enemy' | 'area';
  /** The attack value, the bonus, or the hits removed. */
  readonly power: number;
  /** A spell on an area falls on no more than these: its target, and then the units with the lowest defence. */
  readonly most?: number;
}

/** W10 */
export const SPELLS: Readonly<Record<SpellName, Spell>> = {
  bolt: { target: 'enemy', power: 5 },
  firestorm: { target: 'area', power: 4 },
  terror: { target: 'enemy', power: 0 },
  slumber: { target: 'enemy', power: 0 },
  bless: { target: 'friend', power: 1 },
  ward: { target: 'friend', power: 2 },
  mend: { target: 'friend', power: 1 },
};
