import { accepted, type Result } from '../../core/refusal.ts';
import { MAP_LIMITS } from './limits.ts';
import { nameKey, tidyName } from './names.ts';
import { refusedMap, type Warn } from './notes.ts';
import { isNumber, placeOf, type Border, type Continent, type Outline, type Territory } from './outline.ts';
import type { Line, Sections } from './sections.ts';

interface Listed extends Territory {
  neighbours: string[];
}

/** `name=bonus`, by name. The first of two with one name stands. */
function continentsOf(lines: Line[], warn: Warn): Map<string, Continent> {
  const continents = new Map<string, Continent>();
  for (const { line, text } of lines) {
    const at = text.includes('=') ? text.lastIndexOf('=') : text.length;
    const name = text.slice(0, at).trim();
    const bonus = /^\s*([^\s,;]*)/.exec(text.slice(at + 1))![1];
    const twin = continents.get(nameKey(name));
    if (twin) warn('listedTwice', { line, name: tidyName(name), first: twin.line });
    else continents.set(nameKey(name), { line, name, bonus: isNumber(bonus) ? Number(bonus) : null });
  }
  return continents;
}

/** `name,x,y,continent,neighbour,...`, where the place may be blank or left out. */
function territoriesOf(lines: Line[], continents: Map<string, Continent>, warn: Warn): Result<Listed[]> {
  const territories: Listed[] = [];
  const numbers = new Map([...continents.keys()].map((key, index) => [key, index]));
  let listed = 0;
  for (const { line, text } of lines) {
    const [name = '', ...rest] = text.split(',', MAP_LIMITS.borders + 5).map((field) => field.trim());
    const known = (field = '') => numbers.has(nameKey(field));
    const placed = placeOf(rest[0], rest[1]) !== null && (known(rest[2]) || !known(rest[0]));
    const [continent, ...others] = rest.slice(placed || !known(rest[0]) ? 2 : 0);
    const place = placed ? placeOf(rest[0], rest[1]) : null;
    const readable = placed || known(continent) || (rest[0] === '' && rest[1] === '');
    if (!name || !continent || !readable) return refusedMap('badTerritory', { line, text: tidyName(text) });

    const key = nameKey(continent);
    if (!known(continent)) {
      warn('unknownContinent', { line, name: tidyName(continent) });
      continents.set(key, { line, name: continent, bonus: null });
      numbers.set(key, numbers.size);
    }
    const spelt = continents.get(key)!.name;
    if (spelt !== continent) warn('spelling', { line, written: tidyName(continent), name: tidyName(spelt) });
    const neighbours = others.filter(Boolean);
    if ((listed += others.length) > MAP_LIMITS.borders)
      return refusedMap('tooManyLanes', { line, max: MAP_LIMITS.lanes });
    territories.push({ line, name, continent: numbers.get(key)!, place, neighbours });
  }
  return accepted(territories);
}

/** A territory that is listed again, in the same continent and place, is one territory. */
function merged(listed: Listed[], warn: Warn): Listed[] {
  const territories = new Map<string, Listed>();
  for (const territory of listed) {
    const { line, name, continent, place, neighbours } = territory;
    const key = JSON.stringify([nameKey(name), continent, place]);
    const twin = territories.get(key);
    if (!twin) territories.set(key, territory);
    else {
      warn('listedTwice', { line, name: tidyName(name), first: twin.line });
      twin.neighbours = [...new Set([...twin.neighbours, ...neighbours])];
    }
  }
  return [...territories.values()];
}

function bordersOf(territories: Listed[], warn: Warn): Border[] {
  const keys = territories.map(({ name }) => nameKey(name));
  const named = new Map<string, number[]>();
  keys.forEach((key, index) => named.set(key, [...(named.get(key) ?? []), index]));
  const lists = territories.map(({ neighbours }) => new Set(neighbours.map(nameKey)));

  return territories.flatMap(({ line, name, neighbours }, from) =>
    neighbours.flatMap((written) => {
      const namesakes = named.get(nameKey(written));
      if (!namesakes) {
        warn('unknownNeighbour', { line, name: tidyName(name), neighbour: tidyName(written) });
        return [];
      }
      // Of several with one name, the one that names this territory in return is meant.
      const to =
        namesakes.find((other) => other !== from && lists[other]!.has(keys[from]!)) ??
        namesakes.find((other) => other !== from) ??
        from;
      const spelt = territories[to]!.name;
      if (spelt !== written) warn('spelling', { line, written: tidyName(written), name: tidyName(spelt) });
      return { line, from, to };
    }),
  );
}

/** Reads the format of the game Conquest, in which everything is known by its name. */
export function readConquest(sections: Sections, warn: Warn): Result<Outline> {
  const continents = continentsOf(sections.continents, warn);
  const listed = territoriesOf(sections.territories, continents, warn);
  if (!listed.ok) return listed;
  const territories = merged(listed.value, warn);
  const name = sections.head.map(({ text }) => /^name\s*=(.*)/i.exec(text)?.[1]).find(Boolean);
  return accepted({ name, continents: [...continents.values()], territories, borders: bordersOf(territories, warn) });
}
