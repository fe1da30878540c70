import { z } from 'zod';
import { refuse, type Refusal } from '../../core/refusal.ts';
import knownGalaxy from './maps/known-galaxy.json' with { type: 'json' };

export const PLANET_TYPES = ['capital', 'mining', 'agricultural', 'shipyard', 'energy'] as const;
export type PlanetType = (typeof PLANET_TYPES)[number];

/** A planet's place in its map's list, which is "map order". */
export type PlanetId = number;

export const MAX_PLANETS = 1000;
export const MAX_LANES = 10 * MAX_PLANETS;
export const MAX_MAP_NAME = 80;
// A fault that aborts spares `parse` the rest of a long list.
const name = z.string().min(1, { abort: true }).max(MAX_MAP_NAME, { abort: true });
const coordinate = z.number().min(-1e6).max(1e6);

export const mapSchema = z.strictObject({
  format: z.literal(1),
  name,
  sectors: z
    .array(z.strictObject({ name, bonus: z.int().min(0).max(1e7) }))
    .min(1)
    .max(MAX_PLANETS),
  planets: z
    .array(z.strictObject({ name, type: z.enum(PLANET_TYPES), sector: name, x: coordinate, y: coordinate }))
    .min(2)
    .max(MAX_PLANETS),
  lanes: z.array(z.tuple([name, name])).max(MAX_LANES),
});
export type GalaxyMap = z.infer<typeof mapSchema>;

/** G1, G2. */
export const KNOWN_GALAXY = knownGalaxy as GalaxyMap;

/** A map with its names turned into numbers. */
export interface Chart {
  readonly types: readonly PlanetType[];
  /** In map order. Every lane runs both ways. */
  readonly neighbours: readonly (readonly PlanetId[])[];
  readonly sectorOf: readonly number[];
  readonly sectors: readonly { readonly bonus: number; readonly planets: readonly PlanetId[] }[];
  readonly capitals: readonly PlanetId[];
}

const charts = new WeakMap<GalaxyMap, Chart>();

/** Nearly every call is for the same map as the one before, and comparing is quicker than looking up. */
let latest: { map: GalaxyMap; chart: Chart } | undefined;

export function chartOf(map: GalaxyMap): Chart {
  if (latest?.map !== map) {
    if (!charts.has(map)) charts.set(map, drawChart(map));
    latest = { map, chart: charts.get(map)! };
  }
  return latest.chart;
}

function drawChart(map: GalaxyMap): Chart {
  const planetIds = new Map(map.planets.map((planet, id) => [planet.name, id]));
  const sectorIds = new Map(map.sectors.map((sector, id) => [sector.name, id]));
  const sectorOf = map.planets.map((planet) => sectorIds.get(planet.sector)!);
  const sectors = map.sectors.map(({ bonus }) => ({ bonus, planets: [] as PlanetId[] }));
  sectorOf.forEach((sector, planet) => sectors[sector]!.planets.push(planet));
  const linked = map.planets.map(() => new Set<PlanetId>());
  for (const lane of map.lanes) {
    const [a, b] = [planetIds.get(lane[0])!, planetIds.get(lane[1])!];
    linked[a]!.add(b);
    linked[b]!.add(a);
  }
  const types = map.planets.map((planet) => planet.type);
  return {
    types,
    neighbours: linked.map((ids) => [...ids].sort((a, b) => a - b)),
    sectorOf,
    sectors,
    capitals: [...types.keys()].filter((planet) => types[planet] === 'capital'),
  };
}

/**
 * How many lanes away each planet is from the nearest of `origins`, entering only `open` ones; Infinity if cut off.
 * With a `goal` it stops there, and only that planet's figure counts.
 */
export function lanesFrom(
  chart: Pick<Chart, 'neighbours'>,
  origins: readonly PlanetId[],
  open: (planet: PlanetId) => boolean = () => true,
  goal?: PlanetId,
): number[] {
  const lanes = new Array<number>(chart.neighbours.length).fill(Infinity);
  const reached = origins.slice();
  for (const origin of origins) lanes[origin] = 0;
  for (const planet of reached) {
    for (const next of chart.neighbours[planet]!) {
      if (lanes[next] !== Infinity || !open(next)) continue;
      lanes[next] = lanes[planet]! + 1;
      if (next === goal) return lanes;
      reached.push(next);
    }
  }
  return lanes;
}

function firstRepeated(items: readonly { name: string }[]): string | undefined {
  const seen = new Set<string>();
  return items.find(({ name }) => seen.size === seen.add(name).size)?.name;
}

/** The first reason why a map cannot be played by this many players. */
export function checkMap(map: GalaxyMap, players: number): Refusal | null {
  const repeated = firstRepeated(map.planets) ?? firstRepeated(map.sectors);
  if (repeated !== undefined) return refuse('G1', 'mapRepeatsName', { name: repeated });
  const sectors = new Set(map.sectors.map((sector) => sector.name));
  const stray = map.planets.find((planet) => !sectors.has(planet.sector));
  if (stray) return refuse('G1', 'mapLacksSector', { name: stray.name, sector: stray.sector });
  const planets = new Set(map.planets.map((planet) => planet.name));
  const unknown = map.lanes.find(([a, b]) => !planets.has(a) || !planets.has(b))?.find((end) => !planets.has(end));
  if (unknown !== undefined) return refuse('G2', 'mapLacksPlanet', { name: unknown });
  const loop = map.lanes.find(([a, b]) => a === b);
  if (loop) return refuse('G2', 'mapLaneLoops', { name: loop[0] });

  const chart = chartOf(map);
  const empty = chart.sectors.findIndex((sector) => sector.planets.length === 0);
  if (empty >= 0) return refuse('G1', 'mapSectorEmpty', { name: map.sectors[empty]!.name });
  const cutOff = lanesFrom(chart, [0]).indexOf(Infinity);
  if (cutOff >= 0) return refuse('G2', 'mapInPieces', { name: map.planets[cutOff]!.name, other: map.planets[0]!.name });
  const capitals = chart.capitals.length;
  return capitals < players ? refuse('G3', 'tooFewCapitals', { capitals, players }) : null;
}
