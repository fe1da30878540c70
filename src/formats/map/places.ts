import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { stepsFrom, type Graph } from './graph.ts';
import type { Warn } from './notes.ts';
import { distance, gapsOf, median, ROOM, scaled, squared, TOUCHING, type Point } from './points.ts';

/** Pushes planets apart until none touch. Those with room stay where they are. */
function parted(points: readonly Point[]): Point[] {
  const heaps = new Map<string, number>();
  // Planets on one spot have no direction in which to part, so they are first set out like a sunflower's seeds.
  const nodes = points.map(({ x, y }) => {
    const spot = `${Math.round(x / TOUCHING)} ${Math.round(y / TOUCHING)}`;
    const under = heaps.get(spot) ?? 0;
    heaps.set(spot, under + 1);
    const radius = under < 3 ? under : 0.6 * ROOM * Math.sqrt(under);
    return { x: x + radius * Math.cos(2.4 * under), y: y + radius * Math.sin(2.4 * under) };
  });
  const simulation = forceSimulation(nodes)
    .stop()
    .force('room', forceCollide(ROOM / 2));
  let least = 0;
  for (let round = 0; round < 6 && least < 0.9 * ROOM; round++) {
    simulation.tick(15);
    least = Math.min(...gapsOf(nodes));
  }
  const swell = Math.max(1, (1.2 * TOUCHING) / least);
  return nodes.map(({ x, y }) => ({ x: x * swell, y: y * swell }));
}

/** A first sketch, in which lanes to far-flung planets serve as axes. Springs then have little to untangle. */
function sketched(graph: Graph): Point[] {
  const farthest = (steps: number[]) => steps.indexOf(Math.max(...steps.filter(Number.isFinite)));
  const from = (planet: number) => stepsFrom(graph, [planet]).map((steps) => (steps === Infinity ? 0 : steps));
  const west = from(farthest(from(0)));
  const east = from(farthest(west));
  const north = from(farthest(west.map((steps, planet) => Math.min(steps, east[planet]!))));
  const south = from(farthest(north.map((steps, planet) => steps + Math.min(west[planet]!, east[planet]!) / 2)));
  return graph.map((_, planet) => ({
    x: (ROOM / 2) * (west[planet]! - east[planet]!) + 20 * Math.cos(2.4 * planet),
    y: (ROOM / 2) * (north[planet]! - south[planet]!) + 20 * Math.sin(2.4 * planet),
  }));
}

/** Lanes pull and planets push. Those that have a place keep it. */
function computedPlaces(graph: Graph, fixed: readonly (Point | null)[] = []): Point[] {
  const anchors = [...fixed.keys()].filter((planet) => fixed[planet]);
  const nodes = sketched(graph).map(({ x, y }, planet) => {
    const place = fixed[planet];
    if (place) return { ...place, fx: place.x, fy: place.y };
    if (anchors.length === 0) return { x, y };
    const steps = stepsFrom(graph, [planet]);
    const near = fixed[anchors.reduce((best, next) => (steps[next]! < steps[best]! ? next : best))]!;
    return { x: near.x + TOUCHING * Math.cos(2.4 * planet), y: near.y + TOUCHING * Math.sin(2.4 * planet) };
  });
  const links = graph.flatMap((next, source) => next.filter((to) => to > source).map((target) => ({ source, target })));
  const ticks = graph.length > 300 ? 60 : 200;
  const pull = anchors.length > 0 ? 0 : 0.01;
  forceSimulation(nodes)
    .stop()
    .alphaDecay(4 / ticks)
    .force('lanes', forceLink(links).distance(0.7 * ROOM))
    .force(
      'push',
      forceManyBody()
        .strength(-700)
        .distanceMax(8 * ROOM),
    )
    .force('x', forceX().strength(pull))
    .force('y', forceY().strength(2 * pull))
    .tick(ticks);
  const points = nodes.map(({ x, y }) => ({ x, y }));
  return anchors.length > 0 ? points : scaled(points, ROOM);
}

/** The places that can be believed. Editors that keep none write 0,0 for all, or count up along a line. */
function believed(given: readonly (Point | null)[]): (Point | null)[] {
  const atOrigin = given.filter((place) => place?.x === 0 && place.y === 0).length;
  const places = given.map((place) => (atOrigin > 1 && place?.x === 0 && place.y === 0 ? null : place));
  const spots = new Set(places.flatMap((place) => (place ? `${place.x} ${place.y}` : [])));
  const counted = given.length > 3 && places.every((place) => !place || place.x === place.y);
  if (counted || spots.size < Math.max(2, given.length / 2)) return given.map(() => null);

  const known = places.filter((place) => place !== null);
  const middle = { x: median(known.map(({ x }) => x)), y: median(known.map(({ y }) => y)) };
  const gap = median(gapsOf(known));
  // A slip of the keyboard can put one planet so far off that the rest would be a dot.
  const reach = Math.min(2000 * gap, 20 * median(known.map((place) => distance(place, middle))) + 20 * gap);
  return places.map((place) => (place && distance(place, middle) <= reach ? place : null));
}

/** A place for every planet, with none touching: the file's own where it gives them, and computed where it does not. */
export function placesFor(graph: Graph, given: readonly (Point | null)[], warn: Warn): Point[] {
  const places = believed(given);
  const known = places.filter((place) => place !== null);
  if (known.length < 2) {
    warn('layoutComputed');
    return squared(parted(computedPlaces(graph)));
  }
  const spaced = scaled(fromFirst(known), ROOM);
  const heaped = spaced.filter((a) => spaced.some((b) => a !== b && distance(a, b) < ROOM / 4)).length;
  if (heaped > 0) warn('movedApart', { count: heaped });
  if (known.length === given.length) return squared(parted(spaced));
  warn('placesComputed', { count: given.length - known.length });
  const anchors = places.map((place) => place && spaced[known.indexOf(place)]!);
  return squared(parted(computedPlaces(graph, anchors)));
}

const fromFirst = (points: readonly Point[]) =>
  points.map(({ x, y }) => ({ x: x - points[0]!.x, y: y - points[0]!.y }));
