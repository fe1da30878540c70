import type { PlanetId, PlanetType } from '../../games/galaxy/map.ts';
import { optionsSchema } from '../../games/galaxy/rules.ts';
import { stepsFrom, type Graph } from './graph.ts';
import type { Yields } from './prospects.ts';

/** What each capital is dealt, nearest first, over and over. It begins with G2's farm, and has the standard board's mix. */
const DEAL: readonly PlanetType[] = [
  ...(['agricultural', 'mining', 'energy', 'shipyard', 'agricultural', 'energy'] as const),
  ...(['mining', 'agricultural', 'energy', 'mining', 'shipyard', 'energy'] as const),
];

/** What one army of a `.map` file's bonus is worth. */
export const CREDITS_AN_ARMY = 2_500;
/** No sector's bonus may be more than this for each of its planets. */
export const MOST_BONUS_A_PLANET = 5_000;

/**
 * The capitals take turns to claim the nearest planet that has no type, and in each round all get the same type. The
 * most hemmed-in goes first, and the order turns about each round. A planet's `twins` get its type with it.
 */
export function dealTypes(
  graph: Graph,
  capitals: readonly PlanetId[],
  twins: (planet: PlanetId) => readonly PlanetId[] = (planet) => [planet],
): PlanetType[] {
  const types = new Array<PlanetType | undefined>(graph.length).fill(undefined);
  const give = (planet: PlanetId, type: PlanetType) => twins(planet).forEach((twin) => (types[twin] = type));
  for (const capital of capitals) give(capital, 'capital');
  const all = capitals.flatMap(twins);
  const queues = capitals
    .toSorted((a, b) => graph[a]!.length - graph[b]!.length)
    .map((capital) => {
      const own = stepsFrom(graph, [capital]);
      const rivals = all.filter((other) => other !== capital);
      const theirs = stepsFrom(graph, rivals);
      // Of two as near, the one further from rivals is the safer.
      return [...graph.keys()].sort((a, b) => own[b]! - own[a]! || theirs[a]! - theirs[b]! || b - a);
    });
  let last = capitals[0]!;
  for (let round = 0; types.includes(undefined); round++, queues.reverse()) {
    for (const queue of queues) {
      while (queue.length > 0 && types[queue.at(-1)!]) queue.pop();
      if (queue.length > 0) give((last = queue.pop()!), DEAL[round % DEAL.length]!);
    }
  }
  // A small map is dealt out before the shipyards' round, and no ship could be launched on it.
  if (!types.includes('shipyard') && types[last] !== 'capital' && types[last] !== 'agricultural')
    give(last, 'shipyard');
  return types as PlanetType[];
}

const { income: INCOME } = optionsSchema.parse({});

export const yieldsOf = (types: readonly PlanetType[]): Yields => ({
  income: types.map((type) => INCOME[type]),
  farms: types.map((type) => Number(type === 'agricultural')),
});

const meanOf = (amounts: readonly number[]) => amounts.reduce((sum, amount) => sum + amount) / amounts.length;
const USUAL = { income: meanOf(yieldsOf(DEAL).income), farms: meanOf(yieldsOf(DEAL).farms) };

/** What planets can be expected to yield, before they are dealt. */
export const usualYields = (planets: readonly PlanetId[], capitals: readonly PlanetId[]): Yields => ({
  income: planets.map((planet) => (capitals.includes(planet) ? INCOME.capital : USUAL.income)),
  farms: planets.map((planet) => (capitals.includes(planet) ? 0 : USUAL.farms)),
});

/** A bonus in step with how much there is to take, and how many planets of it must be guarded. */
export function fairBonus(graph: Graph, planets: readonly PlanetId[]): number {
  const own = new Set(planets);
  const gates = planets.filter((planet) => graph[planet]!.some((next) => !own.has(next))).length;
  return CREDITS_AN_ARMY * Math.max(1, Math.round((planets.length + gates) / 3));
}
