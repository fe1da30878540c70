import { lanesFrom, type Chart, type PlanetId } from '../../games/galaxy/map.ts';

export type Lane = readonly [PlanetId, PlanetId];

/** Planets and lanes alone, before they have types. */
export type Graph = Chart['neighbours'];

export function graphOf(planets: number, lanes: readonly Lane[]): Graph {
  const linked = Array.from({ length: planets }, () => new Set<PlanetId>());
  for (const [a, b] of lanes) {
    linked[a]!.add(b);
    linked[b]!.add(a);
  }
  return linked.map((ids) => [...ids].sort((a, b) => a - b));
}

/** How many lanes away each planet is from the nearest of `origins`, as the engine counts them. */
export const stepsFrom = (graph: Graph, origins: readonly PlanetId[], open?: (planet: PlanetId) => boolean): number[] =>
  lanesFrom({ neighbours: graph }, origins, open);

/** The connected pieces of `planets`, the largest first. */
export function piecesOf(graph: Graph, planets: readonly PlanetId[] = [...graph.keys()]): PlanetId[][] {
  const left = new Set(planets);
  const pieces: PlanetId[][] = [];
  for (const start of left) {
    const steps = stepsFrom(graph, [start], (planet) => left.has(planet));
    const piece = [...left].filter((planet) => steps[planet] !== Infinity);
    for (const planet of piece) left.delete(planet);
    pieces.push(piece);
  }
  return pieces.sort((a, b) => b.length - a.length);
}
