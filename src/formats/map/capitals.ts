import { pick, type Dice } from '../../core/dice.ts';
import type { PlanetId } from '../../games/galaxy/map.ts';
import { stepsFrom } from './graph.ts';
import { outlookFrom, prospectsOf, type Land, type Outlook } from './prospects.ts';
import { usualYields } from './wealth.ts';

export const FULL_TABLE = 6;
/** What falling short of G2 costs, on the scale of `unevenness`. */
const COST = { nextDoor: 4, twoLanesApart: 0.4, deadEnd: 0.4, twoLanes: 0.1, sharedSector: 0.15 };
/** How much each kind of unevenness counts. The hinterlands are what a full table starts with. */
const COUNTS = { prospects: 4, all: 3, soon: 1.5 };
const SEARCHES = 4;
/** At first a search takes a step that costs up to this much, to get out of a hollow. */
const DARING = 0.15;

/** The spread of some amounts, as a share of their mean. */
export function unevenness(amounts: readonly number[]): number {
  const mean = amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;
  return Math.sqrt(amounts.reduce((sum, amount) => sum + (amount - mean) * (amount - mean), 0) / amounts.length) / mean;
}

/** For each capital, the planets that it reaches first: in all, and weighted by how soon. A tie is shared. */
function hinterlands(rows: readonly (readonly number[])[]): { all: number[]; soon: number[] } {
  const [all, soon] = [rows.map(() => 0), rows.map(() => 0)];
  for (let planet = 0; planet < rows[0]!.length; planet++) {
    let [least, tied] = [Infinity, 0];
    for (const row of rows) {
      if (row[planet]! < least) [least, tied] = [row[planet]!, 1];
      else if (row[planet] === least) tied++;
    }
    for (let capital = 0; capital < rows.length; capital++) {
      if (rows[capital]![planet] !== least) continue;
      all[capital]! += 1 / tied;
      soon[capital]! += 1 / tied / (1 + least);
    }
  }
  return { all, soon };
}

/** What is wrong with some capitals, whoever would win from them. */
function flawsOf({ neighbours, sectorOf }: Land, starts: readonly Outlook[]): number {
  const { all, soon } = hinterlands(starts.map(({ steps }) => steps));
  let cost = COUNTS.all * unevenness(all) + COUNTS.soon * unevenness(soon);
  starts.forEach(({ planet, steps }, index) => {
    cost += [0, COST.deadEnd, COST.twoLanes][neighbours[planet]!.length] ?? 0;
    for (const { planet: other } of starts.slice(0, index)) {
      cost += [0, COST.nextDoor, COST.twoLanesApart][steps[other]!] ?? 0;
      if (sectorOf[planet] === sectorOf[other]) cost += COST.sharedSector;
    }
  });
  return cost;
}

/** Each as far as it can be from those before. There are fewer than six if they could not each have a farm. */
function spreadFrom({ neighbours }: Land, first: PlanetId): PlanetId[] {
  const capitals = [first];
  while (capitals.length < Math.max(2, Math.min(FULL_TABLE, Math.floor(neighbours.length / 2)))) {
    const away = stepsFrom(neighbours, capitals);
    capitals.push(away.indexOf(Math.max(...away)));
  }
  return capitals;
}

/** Capitals that stand apart on a connected map, and have like prospects. It tries so many `moves` in all. */
export function chooseCapitals(land: Land, dice: Dice, moves: number): PlanetId[] {
  const { neighbours } = land;
  const planets = [...neighbours.keys()];
  const outlooks: Outlook[] = [];
  const outlookOf = (planet: PlanetId) => (outlooks[planet] ??= outlookFrom(land, planet));

  /** Prospects are the slow part, and are spared for capitals that cost more than `bound` already. */
  function costOf(capitals: readonly PlanetId[], bound = Infinity): number {
    const starts = capitals.map(outlookOf);
    const flaws = flawsOf(land, starts);
    if (flaws > bound) return flaws;
    return flaws + COUNTS.prospects * unevenness(prospectsOf(land, usualYields(planets, capitals), starts));
  }

  function nearby(planet: PlanetId): PlanetId {
    for (let lanes = dice.roll(3); lanes > 0; lanes--) planet = pick(neighbours[planet]!, dice);
    return planet;
  }

  let best = { capitals: [] as PlanetId[], cost: Infinity };
  for (let search = 0; search < SEARCHES; search++) {
    let capitals = spreadFrom(land, pick(planets, dice));
    let cost = costOf(capitals);
    for (let left = moves / SEARCHES; left > 0; left--) {
      // Browsers round powers and logarithms differently, so a tie must never hang on the last digits.
      if (cost < best.cost - 1e-9) best = { capitals, cost };
      const index = dice.roll(capitals.length) - 1;
      const seat = dice.roll(5) === 1 ? pick(planets, dice) : nearby(capitals[index]!);
      if (capitals.includes(seat)) continue;
      const tried = capitals.with(index, seat);
      const bound = cost + (DARING * left * SEARCHES) / moves - 1e-9;
      const triedCost = costOf(tried, bound);
      if (triedCost < bound) [capitals, cost] = [tried, triedCost];
    }
  }
  return best.capitals.sort((a, b) => a - b);
}
