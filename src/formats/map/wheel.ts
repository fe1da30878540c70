import { Delaunay } from 'd3-delaunay';
import { shuffled, type Dice } from '../../core/dice.ts';
import type { PlanetId } from '../../games/galaxy/map.ts';
import { graphOf, stepsFrom, type Lane } from './graph.ts';
import { distance, ROOM, type Point } from './points.ts';

/**
 * A galaxy that is the same from each of its arms. Planet `arm * perArm + i` is planet `i` turned `arm` times. The
 * planets left over come last: a hub in the very middle, and then moons that lead only to the hub.
 */
export interface Wheel {
  arms: number;
  perArm: number;
  points: Point[];
  lanes: Lane[];
}

/** As on the standard board. */
const LANES_A_PLANET = 1.9;
const CANDIDATES = 12;
/** A lane gives way to any planet that sees its ends more than 85 degrees apart. No two such lanes cross. */
const WIDEST_VIEW = Math.cos((85 * Math.PI) / 180);

export const fraction = (dice: Dice): number => (dice.roll(1e6) - 1) / 1e6;

const at = (radius: number, angle: number): Point => ({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });

/** A planet and its likenesses in the other arms. */
export function twinsOf({ arms, perArm }: Pick<Wheel, 'arms' | 'perArm'>, planet: PlanetId): PlanetId[] {
  const spun = arms * perArm;
  return Array.from({ length: arms }, (_, turn) => (planet < spun ? (planet + turn * perArm) % spun : planet));
}

/** Each planet takes the roomiest of a few random spots, and then all ease apart, inside a ring. */
function scatter(arms: number, perArm: number, hole: number, dice: Dice): Point[] {
  const inner = Math.max(hole, ROOM / 2 / Math.sin(Math.PI / arms));
  const outer = Math.sqrt(inner * inner + 0.29 * arms * perArm * ROOM * ROOM);
  const turns = Array.from({ length: arms }, (_, arm) => at(1, (2 * Math.PI * arm) / arms));
  const spun = (points: Point[]) =>
    turns.flatMap((turn) => points.map(({ x, y }) => ({ x: x * turn.x - y * turn.y, y: x * turn.y + y * turn.x })));

  let arm = [at(inner, 0)];
  while (arm.length < perArm) {
    const placed = spun(arm);
    const spots = Array.from({ length: CANDIDATES }, () =>
      at(
        Math.sqrt(inner * inner + fraction(dice) * (outer * outer - inner * inner)),
        (2 * Math.PI * fraction(dice)) / arms,
      ),
    );
    const room = spots.map((spot) => Math.min(...placed.map((point) => distance(spot, point))));
    arm.push(spots[room.indexOf(Math.max(...room))]!);
  }
  for (let pass = 0; pass < 30; pass++) {
    const all = spun(arm);
    arm = arm.map((point, planet) => {
      let { x, y } = point;
      for (const other of planet === 0 ? [] : all) {
        const gap = distance(point, other);
        if (gap < 1e-6 || gap >= ROOM) continue;
        x += ((point.x - other.x) * (ROOM - gap)) / gap / 2;
        y += ((point.y - other.y) * (ROOM - gap)) / gap / 2;
      }
      const out = Math.max(1, inner / Math.sqrt(x * x + y * y));
      return { x: x * out, y: y * out };
    });
  }
  return spun(arm);
}

/** The lanes that pass clear of every planet, in sets that are alike from each arm. */
function clearLanes(wheel: Omit<Wheel, 'lanes'>): Lane[][] {
  const { arms, perArm, points } = wheel;
  const spun = points.slice(0, arms * perArm);
  const mesh = Delaunay.from(spun.map(({ x, y }): [number, number] => [x, y]));
  const sets = new Map<number, Lane[]>();
  for (let a = 0; a < perArm; a++) {
    for (const b of mesh.neighbors(a)) {
      const length = distance(points[a]!, points[b]!);
      const blocked = points.some((point, id) => {
        const [one, other] = [distance(point, points[a]!), distance(point, points[b]!)];
        return id !== a && id !== b && one * one + other * other - length * length < 2 * one * other * WIDEST_VIEW;
      });
      const ends = twinsOf(wheel, b);
      const set = twinsOf(wheel, a).map((from, arm): Lane => [Math.min(from, ends[arm]!), Math.max(from, ends[arm]!)]);
      const byKey = new Map(set.map((lane) => [lane[0] * points.length + lane[1], lane]));
      if (!blocked) sets.set(Math.min(...byKey.keys()), [...byKey.values()]);
    }
  }
  return [...sets].sort(([a], [b]) => a - b).map(([, set]) => set);
}

/** Drops lanes at random, which makes fronts and passes, but leaves no dead end and no long way round. */
function thinned(sets: Lane[][], planets: number, dice: Dice): Lane[] {
  let kept = sets;
  for (const set of shuffled(sets, dice)) {
    if (kept.flat().length - set.length < LANES_A_PLANET * planets) continue;
    const rest = kept.filter((other) => other !== set);
    const graph = graphOf(planets, rest.flat());
    const [a, b] = set[0]!;
    if (graph[a]!.length > 2 && graph[b]!.length > 2 && stepsFrom(graph, [a])[b]! <= 3) kept = rest;
  }
  return kept.flat();
}

export function spinWheel(planets: number, arms: number, dice: Dice): Wheel {
  const perArm = Math.floor(planets / arms);
  const hub = arms * perArm;
  const moons = Array.from({ length: Math.max(0, planets - hub - 1) }, (_, moon) =>
    at(ROOM, (2 * Math.PI * (Math.floor((moon * arms) / (planets - hub - 1)) + 0.5)) / arms),
  );
  const middle = planets > hub ? [{ x: 0, y: 0 }, ...moons] : [];
  const hole = ROOM * Math.min(2, middle.length);
  const spun = scatter(arms, perArm, hole, dice);
  // The moons are not alike from each arm, so they must have no say in the arms' lanes.
  const sets = clearLanes({ arms, perArm, points: [...spun, ...middle.slice(0, 1)] });
  const spokes = middle.length > 0 ? twinsOf({ arms, perArm }, 0).map((planet): Lane => [planet, hub]) : [];
  const lanes = [...thinned(sets, hub, dice), ...spokes, ...moons.map((_, moon): Lane => [hub, hub + 1 + moon])];
  return { arms, perArm, points: [...spun, ...middle], lanes };
}
