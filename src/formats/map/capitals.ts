import type { PlanetId } from '../../games/galaxy/map.ts';
import { stepsFrom, type Graph } from './graph.ts';

const PASSES = 6;
/** How far a capital looks for a better seat in one pass. */
const NEAREST_SEATS = 100;
/** What falling short of G2 costs, on the scale of `unevenness`. */
const COST = { nextDoor: 4, twoLanesApart: 0.5, deadEnd: 0.4, twoLanes: 0.1, sharedSector: 0.15 };

/** Six for the six players, fewer if they could not each have a farm, and more on a large map. */
const capitalsFor = (planets: number) =>
  Math.max(2, Math.min(Math.floor(planets / 2), 12, Math.max(6, Math.round(planets / 20))));

/** The spread of some amounts, as a share of their mean. */
function unevenness(amounts: readonly number[]): number {
  const mean = amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;
  return Math.sqrt(amounts.reduce((sum, amount) => sum + (amount - mean) * (amount - mean), 0) / amounts.length) / mean;
}

/** For each capital, the planets that it reaches first: in all, and weighted by how soon. A tie is shared. */
function hinterlands(rows: readonly number[][]): { all: number[]; soon: number[] } {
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

/** Capitals that stand apart and share a connected map evenly. It uses no chance, so a map always gets the same. */
export function chooseCapitals(graph: Graph, sectorOf: readonly number[]): PlanetId[] {
  const planets = [...graph.keys()];
  const steps = planets.map((planet) => stepsFrom(graph, [planet]));

  function costOf(capitals: readonly PlanetId[]): number {
    const { all, soon } = hinterlands(capitals.map((capital) => steps[capital]!));
    let cost = unevenness(all) + 3 * unevenness(soon);
    capitals.forEach((capital, index) => {
      cost += [0, COST.deadEnd, COST.twoLanes][graph[capital]!.length] ?? 0;
      for (const other of capitals.slice(0, index)) {
        cost += [0, COST.nextDoor, COST.twoLanesApart][steps[capital]![other]!] ?? 0;
        if (sectorOf[capital] === sectorOf[other]) cost += COST.sharedSector;
      }
    });
    return cost;
  }

  function spreadFrom(first: PlanetId): PlanetId[] {
    const capitals = [first];
    while (capitals.length < capitalsFor(planets.length)) {
      const away = stepsFrom(graph, capitals);
      capitals.push(away.indexOf(Math.max(...away)));
    }
    return capitals;
  }

  function improved(capitals: PlanetId[]): { capitals: PlanetId[]; cost: number } {
    let best = { capitals, cost: costOf(capitals) };
    for (let pass = 0, before; pass < PASSES && before !== best; pass++) {
      before = best;
      for (const index of capitals.keys()) {
        const away = steps[best.capitals[index]!]!;
        for (const seat of planets.toSorted((a, b) => away[a]! - away[b]!).slice(0, NEAREST_SEATS)) {
          if (best.capitals.includes(seat)) continue;
          const tried = best.capitals.with(index, seat);
          const cost = costOf(tried);
          if (cost < best.cost - 1e-9) best = { capitals: tried, cost };
        }
      }
    }
    return best;
  }

  // The search settles on the nearest good answer, so a small map affords several starts.
  const starts = Math.max(1, Math.min(6, Math.floor(400 / planets.length)));
  return Array.from({ length: starts }, (_, start) =>
    improved(spreadFrom(Math.floor((start * planets.length) / starts))),
  )
    .reduce((best, next) => (next.cost < best.cost ? next : best))
    .capitals.sort((a, b) => a - b);
}
