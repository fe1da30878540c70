import type { Force } from '../galaxy/fleet.ts';
import { PLANET_TYPES, type PlanetType } from '../galaxy/map.ts';
import { BY_DICE, type Warfare } from '../galaxy/warfare.ts';
import weights from './estimate.json' with { type: 'json' };
import { assaultOn, musterSize } from './muster.ts';
import { isFieldBattle, type FieldRules } from './rules.ts';
import stopWeights from './stop-loss.json' with { type: 'json' };
import { chanceAt } from '../../core/dice.ts';

/** Sizes are measured from this one. */
const USUAL_SIZE = 7;

/** A battle lasts only a few rounds, with one cast in each, so each further ship of a type adds less. */
const castsWorth = (ships: number): number => Math.log1p(Math.min(ships, 8));

/** What the estimate knows of a combat, in the order of its weights. */
export function termsOf(attack: Force, defence: Force, type: PlanetType, rules: FieldRules): number[] {
  const [attackers, defenders] = [musterSize(attack.troops, rules), musterSize(defence.troops, rules)];
  const scale = Math.log(Math.sqrt(attackers * defenders) / USUAL_SIZE);
  const lead = Math.log(attackers / defenders);
  const leadInReserve = Math.log(attack.troops / defence.troops) - lead;
  const terms = [lead, lead * scale, leadInReserve];
  for (const each of PLANET_TYPES) {
    const here = Number(each === type);
    terms.push(here, here * scale);
  }
  for (const { ships } of [attack, defence]) {
    const bombardments = castsWorth(ships.destroyer);
    // Bombardments are cast first, and leave fewer rounds for the rest.
    const rest = 1 / (1 + bombardments);
    const [strafing, covering] = [rest * castsWorth(ships.fighter), rest * castsWorth(ships.corvette)];
    // A strike falls on as few units in a large battle as in a small one.
    const share = Math.exp(-scale / 2);
    terms.push(share * bombardments, share * strafing, covering);
  }
  terms.push(assaultOn(rules.ground[type], rules));
  return terms;
}

export const weighed = (terms: readonly number[], by: readonly number[]): number =>
  terms.reduce((sum, term, index) => sum + term * by[index]!, 0);

/** What the estimate knows of a stop-loss, in the order of its weights. Luck evens out as the root of a combat's size. */
export function stopTermsOf(
  attack: Force,
  defence: Force,
  type: PlanetType,
  rules: FieldRules,
  stopAt: number,
): number[] {
  const { units } = rules.muster;
  const [room, root] = [attack.troops - stopAt, Math.sqrt(defence.troops)];
  const edge = weighed(termsOf({ ...attack, troops: units }, { ...defence, troops: units }, type, rules), weights);
  const mayFallAtOnce = Number(defence.troops <= units);
  return [1, room / root, root, (edge * root) / 5, mayFallAtOnce, Math.log(room / attack.troops)];
}

/**
 * The chance that an attack takes a planet in the field, with a general on each side and a beaten side fighting again
 * when it may. bench/campaign-train.ts fits it. It informs players and bots, and no rule reads it.
 */
export function fieldChance(attack: Force, defence: Force, type: PlanetType, rules: FieldRules, stopAt = 0): number {
  if (attack.troops === 0 || defence.troops === 0) return attack.troops > 0 ? 1 : 0;
  const toTheEnd = chanceAt(weighed(termsOf(attack, defence, type, rules), weights));
  if (stopAt === 0) return toTheEnd;
  // C6: a stop-loss is looked at between battles, so it cannot spoil a conquest that takes only one.
  const muster = { troops: musterSize(attack.troops, rules), ships: attack.ships };
  const atOnce = defence.troops > rules.muster.units ? 0 : fieldChance(muster, defence, type, rules);
  if (stopAt >= attack.troops) return atOnce;
  return (
    atOnce + (toTheEnd - atOnce) * chanceAt(weighed(stopTermsOf(attack, defence, type, rules, stopAt), stopWeights))
  );
}

/** Galaxy's odds as a campaign has them: exact for the dice, and estimated for a field battle. It fights nothing. */
export const oddsOf = (rules: FieldRules): Warfare => ({
  ...BY_DICE,
  chance: (position, planet, attack, defence, stopAt) =>
    isFieldBattle(attack, defence, rules)
      ? fieldChance(attack, defence, position.chart.types[planet]!, rules, stopAt)
      : BY_DICE.chance(position, planet, attack, defence, stopAt),
});
