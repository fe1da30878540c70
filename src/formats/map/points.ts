export interface Point {
  x: number;
  y: number;
}

/** How far apart planets stand when each has room for its name, its troops and an arrow to the next. */
export const ROOM = 156;
/** Any nearer, and two planets touch on the chart. */
export const TOUCHING = 80;

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** From each point to the nearest other, leaving out those on the very same spot. */
export const gapsOf = (points: readonly Point[]): number[] =>
  points.map((point) => points.reduce((least, other) => Math.min(least, distance(point, other) || Infinity), Infinity));

/** Scaled until planets typically have `spacing` between them. */
export function scaled(points: readonly Point[], spacing: number): Point[] {
  const scale = spacing / median(gapsOf(points));
  return points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

/** Whole numbers, from the top left. */
export function squared(points: readonly Point[]): Point[] {
  const [left, top] = [Math.min(...points.map(({ x }) => x)), Math.min(...points.map(({ y }) => y))];
  return points.map(({ x, y }) => ({ x: Math.round(x - left), y: Math.round(y - top) }));
}
