import { fastDice, type Dice } from '../../core/dice.ts';
import type { GalaxyMap, PlanetId } from '../../games/galaxy/map.ts';
import { graphOf, piecesOf, stepsFrom, type Graph } from './graph.ts';
import { MAP_LIMITS } from './limits.ts';
import { distance, ROOM, squared } from './points.ts';
import { regionName, starName } from './star-names.ts';
import { dealTypes, fairBonus } from './wealth.ts';
import { fraction, spinWheel, twinsOf, type Wheel } from './wheel.ts';

interface Recipe {
  seed: string;
  planets: number;
  /** How many players the map seats, from 2 to `mostCapitals(planets)`. */
  capitals: number;
}

export const GENERATED_SIZES = { min: 6, max: MAP_LIMITS.planets };
const PLANETS_A_SECTOR = 7;
const TRIES = 12;

/** Each start needs a capital, a farm and a planet to fight over. */
export const mostCapitals = (planets: number): number => Math.min(6, Math.floor(planets / 3));

/** The best seat in the first arm, and by how much it falls short of G2. */
function bestCapital(wheel: Wheel, graph: Graph): { capital: PlanetId; shortfall: number } {
  const seats = Array.from({ length: wheel.perArm }, (_, capital) => {
    const twins = twinsOf(wheel, capital);
    const apart = stepsFrom(graph, twins.slice(1))[capital]!;
    const shortfall = 2 * Math.max(0, 3 - apart) + Math.max(0, 3 - graph[capital]!.length);
    return { capital, shortfall, travel: stepsFrom(graph, twins).reduce((sum, steps) => sum + steps, 0) };
  });
  return seats.sort((a, b) => a.shortfall - b.shortfall || a.travel - b.travel)[0]!;
}

/** Sectors grow in turn from seeds far apart, the first from the capital, and alike in every arm. */
function growSectors(wheel: Wheel, graph: Graph, capital: PlanetId): PlanetId[][] {
  const { arms, perArm, points } = wheel;
  const sectors = [[capital]];
  while (sectors.length < Math.round(perArm / PLANETS_A_SECTOR)) {
    const seeds = sectors.flatMap(([seed]) => twinsOf(wheel, seed!));
    const away = stepsFrom(graph, seeds).slice(0, perArm);
    sectors.push([away.indexOf(Math.max(...away))]);
  }
  const taken = new Set(sectors.map(([seed]) => seed! % perArm));
  for (let before = 0; before < taken.size;) {
    before = taken.size;
    for (const sector of sectors) {
      const [next] = sector
        .flatMap((planet) => graph[planet]!)
        .filter((planet) => planet < arms * perArm && !taken.has(planet % perArm))
        .sort((a, b) => distance(points[a]!, points[sector[0]!]!) - distance(points[b]!, points[sector[0]!]!));
      if (next === undefined) continue;
      sector.push(next);
      taken.add(next % perArm);
    }
  }
  const middle = [...graph.keys()].slice(arms * perArm);
  return [
    ...sectors.flatMap((sector) =>
      Array.from({ length: arms }, (_, arm) => sector.map((id) => twinsOf(wheel, id)[arm]!)),
    ),
    ...(middle.length > 0 ? [middle] : []),
  ];
}

/** The first of a few wheels whose capitals meet G2, or else the one that comes nearest. */
function bestWheel({ planets, capitals }: Recipe, dice: Dice) {
  let best;
  for (let tries = 0; !best || (tries < TRIES && best.shortfall > 0); tries++) {
    const wheel = spinWheel(planets, capitals, dice);
    const graph = graphOf(planets, wheel.lanes);
    if (piecesOf(graph, [...graph.keys()].slice(0, capitals * wheel.perArm)).length > 1 && tries < 5 * TRIES) continue;
    const next = { wheel, graph, ...bestCapital(wheel, graph) };
    if (!best || next.shortfall < best.shortfall) best = next;
  }
  return best;
}

/** A galaxy in which every start has the same planets, lanes and bonuses around it. A recipe always gives the same. */
export function generateMap(recipe: Recipe): GalaxyMap {
  const dice = fastDice(`${recipe.seed}/${recipe.planets}/${recipe.capitals}`);
  const { wheel, graph, capital } = bestWheel(recipe, dice);
  const types = dealTypes(graph, [capital], (planet) => twinsOf(wheel, planet));
  const sectors = growSectors(wheel, graph, capital);

  const coined = new Set<string>();
  while (coined.size < recipe.planets) coined.add(starName(dice, (name) => coined.has(name)));
  const names = [...coined];
  const sectorNames = sectors.map(([first]) => regionName(names[first!]!, dice));

  // Tilted, widened to suit a screen, and shaken, so that it looks grown and not machined. The lanes stay alike.
  const tilt = 2 * Math.PI * fraction(dice);
  const shake = () => 0.2 * ROOM * (fraction(dice) - 0.5);
  const places = squared(
    wheel.points.map(({ x, y }) => ({
      x: 1.35 * (x * Math.cos(tilt) - y * Math.sin(tilt)) + shake(),
      y: x * Math.sin(tilt) + y * Math.cos(tilt) + shake(),
    })),
  );
  return {
    format: 1,
    name: regionName(starName(dice), dice),
    sectors: sectors.map((planets, sector) => ({ name: sectorNames[sector]!, bonus: fairBonus(graph, planets) })),
    planets: names.map((name, planet) => ({
      name,
      type: types[planet]!,
      sector: sectorNames[sectors.findIndex((planets) => planets.includes(planet))]!,
      ...places[planet]!,
    })),
    lanes: wheel.lanes.map(([a, b]) => [names[a]!, names[b]!]),
  };
}
