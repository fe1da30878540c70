import { chartOf, type GalaxyMap, type PlanetId } from '../../../games/galaxy/map.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A map as it is drawn. */
export interface Layout {
  points: readonly Point[];
  lanes: readonly (readonly [PlanetId, PlanetId])[];
  /** Where each sector's name stands. */
  labels: readonly Point[];
  bounds: Box;
}

export const PLANET_RADIUS = 25;
/** Every map is scaled until its planets are typically this far from their nearest. */
const SPACING = 145;
/** The room that a planet needs for its name, its troops and an arrow to the next. */
const ELBOW_ROOM = 156;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

function distanceToLane(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return distance(point, { x: a.x + along * dx, y: a.y + along * dy });
}

/** Eases crowded planets apart, and leaves the others where the map has them. */
function spread(given: readonly Point[]): Point[] {
  // Planets on one spot have no direction in which to part, so they are first set out like a sunflower's seeds.
  const points = given.map(({ x, y }, index) => {
    const under = given.slice(0, index).filter((other) => other.x === x && other.y === y).length;
    const radius = (ELBOW_ROOM / 2) * Math.sqrt(under);
    return { x: x + radius * Math.cos(2.4 * under), y: y + radius * Math.sin(2.4 * under) };
  });
  for (let pass = 0; pass < 12; pass++) {
    points.forEach((a, index) => {
      for (const b of points.slice(index + 1)) {
        if (Math.abs(a.x - b.x) >= ELBOW_ROOM) continue;
        const gap = distance(a, b) || 1;
        const push = Math.max(0, ELBOW_ROOM - gap) / gap / 3;
        const [dx, dy] = [(b.x - a.x) * push, (b.y - a.y) * push];
        [a.x, a.y, b.x, b.y] = [a.x - dx, a.y - dy, b.x + dx, b.y + dy];
      }
    });
  }
  return points;
}

/** A long name of a sector is set on two lines. */
export function linesOf(name: string): string[] {
  const space = name.length > 11 ? name.indexOf(' ', name.length / 3) : -1;
  return space < 0 ? [name] : [name.slice(0, space), name.slice(space + 1)];
}

/** The clearest spot beside a sector's planets for a name of this half-width. */
function labelSpot(own: readonly Point[], half: number, { points, lanes, bounds, labels }: Layout): Point {
  const centre = {
    x: own.reduce((sum, { x }) => sum + x, 0) / own.length,
    y: own.reduce((sum, { y }) => sum + y, 0) / own.length,
  };
  const taken = points.flatMap(({ x, y }) => [
    { x, y },
    { x: x - 24, y: y + 28 },
    { x: x + 24, y: y + 28 },
  ]);
  const foreign = points.filter((point) => !own.includes(point));
  const nearest = (spot: Point, among: readonly Point[]) => Math.min(...among.map((point) => distance(spot, point)));
  const worth = (spot: Point) => {
    const inside =
      spot.x - half > bounds.left &&
      spot.x + half < bounds.right &&
      spot.y > bounds.top + 40 &&
      spot.y < bounds.bottom - 24;
    if (!inside || nearest(spot, foreign) < nearest(spot, own) || nearest(spot, labels) < SPACING) return -Infinity;
    const samples = [-1, 0, 1].flatMap((part) => [-20, 16].map((dy) => ({ x: spot.x + part * half, y: spot.y + dy })));
    const fromPlanets = Math.min(62, ...samples.map((sample) => nearest(sample, taken)));
    const fromLanes = Math.min(
      22,
      ...samples.flatMap((sample) => lanes.map(([a, b]) => distanceToLane(sample, points[a]!, points[b]!))),
    );
    return 3 * fromPlanets + fromLanes - distance(spot, centre) / 25;
  };
  const spots = own.slice(0, 12).flatMap(({ x, y }) =>
    Array.from({ length: 36 }, (_, i) => {
      const [angle, radius] = [(i * Math.PI) / 6, 90 + 35 * Math.floor(i / 12)];
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }),
  );
  return spots
    .map((spot) => ({ spot, worth: worth(spot) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).spot;
}

export function layoutOf(map: GalaxyMap): Layout {
  const { neighbours, sectors } = chartOf(map);
  const gaps = map.planets.map((planet) =>
    Math.min(...map.planets.map((other) => distance(planet, other) || Infinity)),
  );
  const scale = SPACING / gaps.sort((a, b) => a - b)[gaps.length >> 1]!;
  const points = spread(map.planets.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
  const lanes = neighbours.flatMap((next, from) => next.filter((to) => to > from).map((to) => [from, to] as const));
  const layout = { points, lanes, bounds: boxAround(points, 66), labels: [] as Point[] };
  sectors.forEach(({ planets }, sector) => {
    const letters = Math.max(...linesOf(map.sectors[sector]!.name).map(({ length }) => length));
    layout.labels.push(
      labelSpot(
        planets.map((planet) => points[planet]!),
        7 * letters,
        layout,
      ),
    );
  });
  return layout;
}

/** The planet that an arrow key leads to: the nearest that way, preferring those straight ahead. */
export function planetTowards(points: readonly Point[], from: PlanetId, way: Point): PlanetId {
  const costs = points.map(({ x, y }) => {
    const [dx, dy] = [x - points[from]!.x, y - points[from]!.y];
    const ahead = dx * way.x + dy * way.y;
    return ahead > 0 ? ahead + 2 * Math.abs(dx * way.y - dy * way.x) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
