import { fastDice, pick } from '../../core/dice.ts';
import type { PlanetType } from '../../games/galaxy/map.ts';
import { chooseCapitals, unevenness } from './capitals.ts';
import { outlookFrom, prospectsOf, type Land } from './prospects.ts';
import { dealTypes, yieldsOf } from './wealth.ts';

/** A try takes time in step with the map's size, so a large map gets fewer. */
const triesFor = (planets: number) => Math.min(40 * planets, Math.round(300_000 / planets));

/** A swap must even the prospects by this much, which keeps the deal as it was wherever it will do. */
const LEAST_GAIN = 0.01;

/** Places the capitals of a connected map, deals the types, and swaps some to help the weak starts. Always alike. */
export function fairTypes(land: Land): PlanetType[] {
  const { neighbours } = land;
  const dice = fastDice('capitals');
  const tries = triesFor(neighbours.length);
  const capitals = chooseCapitals(land, dice, tries);
  const starts = capitals.map((capital) => outlookFrom(land, capital));
  const spreadOf = (types: PlanetType[]) => unevenness(prospectsOf(land, yieldsOf(types), starts));
  let types = dealTypes(neighbours, capitals);
  let spread = spreadOf(types);

  // G2: the farm next door stays.
  const kept = capitals.flatMap((capital) => [
    capital,
    neighbours[capital]!.find((next) => types[next] === 'agricultural'),
  ]);
  const free = [...neighbours.keys()].filter((planet) => !kept.includes(planet));
  for (let left = tries / 4; left > 0 && free.length > 0 && spread > 2 * LEAST_GAIN; left--) {
    const [a, b] = [pick(free, dice), pick(free, dice)];
    if (types[a] === types[b]) continue;
    const swapped = types.with(a, types[b]!).with(b, types[a]!);
    const swappedSpread = spreadOf(swapped);
    if (swappedSpread < spread - LEAST_GAIN) [types, spread] = [swapped, swappedSpread];
  }
  return types;
}
