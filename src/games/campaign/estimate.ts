import type { Force } from '../galaxy/fleet.ts';
import type { PlanetType } from '../galaxy/map.ts';
import { BY_DICE, type Warfare } from '../galaxy/warfare.ts';
import type { FieldRules } from './rules.ts';

/** C1 */
export const isFieldBattle = (attack: Force, defence: Force, rules: Pick<FieldRules, 'from'>): boolean =>
  attack.troops >= rules.from && defence.troops >= rules.from;

/** An estimate of the chance that an attack takes a planet in the field, with a general on each side. */
export function fieldChance(attack: Force, defence: Force, _type: PlanetType): number {
  return 1 / (1 + (defence.troops / attack.troops) ** 4);
}

/** Galaxy's odds as a campaign has them: exact for the dice, and estimated for a field battle. It fights nothing. */
export const oddsOf = (rules: Pick<FieldRules, 'from'>): Warfare => ({
  ...BY_DICE,
  chance: (position, planet, attack, defence, stopAt) =>
    isFieldBattle(attack, defence, rules)
      ? fieldChance(attack, defence, position.chart.types[planet]!)
      : BY_DICE.chance(position, planet, attack, defence, stopAt),
});
