import { refuse, type Refusal } from '../../core/refusal.ts';
import { chartOf, checkMap, lanesFrom, type GalaxyMap, type PlanetId } from '../../games/galaxy/map.ts';
import { piecesOf } from './graph.ts';
import { distance, TOUCHING } from './points.ts';

/** Something wrong with a map that is being drawn. It is worded as a refusal is. */
export interface Problem extends Refusal {
  /** Whether it keeps the map from being played. The others are advice. */
  grave: boolean;
  planets: readonly PlanetId[];
}

/** The engine's own verdict, for the fewest players, with the planets that it is about. */
function verdictOn(map: GalaxyMap): Problem[] {
  if (map.planets.length < 2) return [{ ...refuse(null, 'addPlanets'), grave: true, planets: [] }];
  const refusal = checkMap(map, 2);
  if (!refusal) return [];
  if (refusal.code !== 'mapInPieces') return [{ ...refusal, grave: true, planets: [] }];
  const [main, ...cutOff] = piecesOf(chartOf(map).neighbours);
  const params = { name: map.planets[cutOff[0]![0]!]!.name, other: map.planets[main![0]!]!.name };
  return [{ ...refusal, params, grave: true, planets: cutOff.flat() }];
}

/** What keeps a map from being played, and then where it departs from what G2 asks of the standard board. */
export function problemsOf(map: GalaxyMap): Problem[] {
  const chart = chartOf(map);
  const { capitals, neighbours, sectors, types } = chart;
  const problems = verdictOn(map);
  function advise(code: string, planets: readonly PlanetId[], more = {}) {
    const [name = '', other = ''] = planets.slice(0, 2).map((planet) => map.planets[planet]!.name);
    problems.push({ code, params: { name, other, ...more }, grave: false, planets });
  }

  for (const capital of capitals) {
    if (!neighbours[capital]!.some((next) => types[next] === 'agricultural')) advise('noFarm', [capital]);
    if (neighbours[capital]!.length === 1) advise('capitalDeadEnd', [capital]);
    const lanes = lanesFrom(chart, [capital]);
    const near = capitals.find((other) => other > capital && lanes[other]! < 3);
    if (near !== undefined) advise('capitalsClose', [capital, near], { count: lanes[near] });
  }
  sectors.forEach(({ planets }, sector) => {
    const [, ...apart] = piecesOf(neighbours, planets);
    if (apart.length > 0) advise('sectorSplit', apart.flat(), { sector: map.sectors[sector]!.name });
  });
  map.planets.forEach((planet, id) => {
    const under = map.planets.findIndex((other, otherId) => otherId < id && distance(planet, other) < TOUCHING);
    if (under >= 0) advise('touching', [id, under]);
  });
  if (types.length >= 2 && !types.includes('shipyard')) advise('noShipyard', []);
  return problems;
}
