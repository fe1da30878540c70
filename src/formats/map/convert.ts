import { accepted, type Result } from '../../core/refusal.ts';
import type { GalaxyMap } from '../../games/galaxy/map.ts';
import { FULL_TABLE } from './capitals.ts';
import { fairTypes } from './fair-types.ts';
import { graphOf, piecesOf, type Graph, type Lane } from './graph.ts';
import { MAP_LIMITS } from './limits.ts';
import { freeName, nameKey, tidyName } from './names.ts';
import { refusedMap, type Warn } from './notes.ts';
import type { Border, Continent, Outline } from './outline.ts';
import { placesFor } from './places.ts';
import { CREDITS_AN_ARMY, fairBonus, MOST_BONUS_A_PLANET } from './wealth.ts';

/** A name of its own for each, which for most is the one written. */
function namesOf(items: readonly { line: number; name: string }[], warn: Warn): string[] {
  const tidied = items.map(({ name }, index) => tidyName(name) || String(index + 1));
  const written = new Set(tidied.map(nameKey));
  const given = new Set<string>();
  const lower = (name: string) => name.toLowerCase();
  return tidied.map((name, index) => {
    const { line, name: whole } = items[index]!;
    const free = given.has(lower(name))
      ? freeName(name, (tried) => given.has(lower(tried)) || written.has(lower(tried)))
      : name;
    if (free !== name) warn('renamed', { line, name, to: free });
    else if (whole.trim().length > MAP_LIMITS.name) warn('shortened', { line, name });
    given.add(lower(free));
    return free;
  });
}

/** Each border once, as a lane that runs both ways. */
function lanesOf(borders: readonly Border[], names: readonly string[], warn: Warn): Lane[] {
  const key = (from: number, to: number) => from * names.length + to;
  const listed = new Set(borders.map(({ from, to }) => key(from, to)));
  const seen = new Set<number>();
  const lanes: Lane[] = [];
  for (const { line, from, to } of borders) {
    const params = { line, name: names[from]!, neighbour: names[to]! };
    if (from === to) warn('selfBorder', params);
    else if (seen.has(key(from, to))) warn('repeatedBorder', params);
    else if (!seen.has(key(to, from))) {
      if (!listed.has(key(to, from))) warn('oneWay', params);
      lanes.push([from, to]);
    }
    seen.add(key(from, to));
  }
  return lanes;
}

/** The author's bonus in credits, within bounds. */
function bonusOf({ line, name, bonus: armies }: Continent, graph: Graph, planets: number[], warn: Warn): number {
  if (armies === null) {
    const bonus = fairBonus(graph, planets);
    warn('bonusComputed', { line, name, bonus });
    return bonus;
  }
  const asked = Math.round(armies * CREDITS_AN_ARMY);
  const bonus = Math.max(0, Math.min(asked, MOST_BONUS_A_PLANET * planets.length));
  if (bonus !== asked) warn(asked < 0 ? 'bonusNegative' : 'bonusCapped', { line, name, armies, bonus });
  return bonus;
}

/** Makes a Galaxy map of a `.map` file: continents become sectors, and borders lanes. */
export function convert(outline: Outline, name: string, warn: Warn): Result<GalaxyMap> {
  const { continents, territories, borders } = outline;
  if (territories.length < 2) return refusedMap('tooFewPlanets', { line: territories[0]!.line });
  const names = namesOf(territories, warn);
  const lanes = lanesOf(borders, names, warn);
  if (lanes.length > MAP_LIMITS.lanes)
    return refusedMap('tooManyLanes', { line: borders.at(-1)!.line, max: MAP_LIMITS.lanes });
  const graph = graphOf(territories.length, lanes);
  const [main, cutOff] = piecesOf(graph);
  if (cutOff) {
    const [stray, other] = [cutOff[0]!, main![0]!];
    return refusedMap('mapInPieces', { line: territories[stray]!.line, name: names[stray]!, other: names[other]! });
  }

  const sectorOf = territories.map(({ continent }) => continent);
  const peopled = [...continents.keys()].filter((index) => {
    const { line, name } = continents[index]!;
    if (!sectorOf.includes(index)) warn('emptyContinent', { line, name: tidyName(name) });
    return sectorOf.includes(index);
  });
  const sectorNames = namesOf(
    peopled.map((index) => continents[index]!),
    warn,
  );
  const sectors = peopled.map((index, sector) => {
    const name = sectorNames[sector]!;
    const planets = [...graph.keys()].filter((planet) => sectorOf[planet] === index);
    return { name, planets, bonus: bonusOf({ ...continents[index]!, name }, graph, planets, warn) };
  });

  const types = fairTypes({ neighbours: graph, sectors, sectorOf: sectorOf.map((index) => peopled.indexOf(index)) });
  const capitals = types.filter((type) => type === 'capital').length;
  if (capitals < FULL_TABLE) warn('fewCapitals', { count: capitals });
  const places = placesFor(
    graph,
    territories.map(({ place }) => place),
    warn,
  );
  return accepted({
    format: 1,
    name: tidyName(outline.name ?? '') || name,
    sectors: sectors.map(({ name, bonus }) => ({ name, bonus })),
    planets: names.map((name, planet) => ({
      name,
      type: types[planet]!,
      sector: sectorNames[peopled.indexOf(sectorOf[planet]!)]!,
      ...places[planet]!,
    })),
    lanes: lanes.map(([a, b]) => [names[a]!, names[b]!]),
  });
}
