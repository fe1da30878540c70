import { accepted, type Result } from '../../core/refusal.ts';
import { MAP_LIMITS } from './limits.ts';
import { tidyName } from './names.ts';
import { refusedMap, type Warn } from './notes.ts';
import { isNumber, placeOf, type Border, type Continent, type Outline, type Territory } from './outline.ts';
import type { Line, Sections } from './sections.ts';

const fieldsOf = (text: string) => text.split(/\s;/, 1)[0]!.trim().split(/\s+/);
const nameOf = (words: string[]) => words.join(' ').replaceAll('_', ' ');
const isId = (field = '') => /^\d{1,9}$/.test(field);

/** `name bonus colour`. A name should hold no space, but some do. */
function continentOf({ line, text }: Line): Continent {
  const fields = fieldsOf(text);
  const at = fields.findIndex((field, index) => index > 0 && isNumber(field));
  // In "Zone 2 5 red", the bonus is the number before the colour.
  const bonusAt =
    at > 0 ? Math.max(at, isNumber(fields.at(-2)) && !isNumber(fields.at(-1)) ? fields.length - 2 : 0) : at;
  return at < 0
    ? { line, name: nameOf(fields.slice(0, 1)), bonus: null }
    : { line, name: nameOf(fields.slice(0, bonusAt)), bonus: Number(fields[bonusAt]) };
}

/** `id name continent x y`, read from both ends, since the name may hold spaces and the place may be missing. */
function countryOf({ line, text }: Line): Result<Territory & { id: number }> {
  const [id, ...rest] = fieldsOf(text);
  let numbers = 0;
  while (numbers < 3 && numbers < rest.length - 1 && isNumber(rest.at(-1 - numbers))) numbers++;
  // With a single word for a name, whatever follows the continent is its place, readable or not.
  const at = numbers < 3 && rest.length === 4 && isId(rest[1]) ? 1 : rest.length - numbers;
  const [continent, x, y] = rest.slice(at);
  if (!isId(id) || !isId(continent)) return refusedMap('badCountry', { line, text: tidyName(text) });
  const name = nameOf(rest.slice(0, at));
  return accepted({ line, id: Number(id), name, continent: Number(continent), place: placeOf(x, y) });
}

function bordersOf(lines: Line[], ids: Map<number, number>, territories: Territory[], warn: Warn): Result<Border[]> {
  const borders: Border[] = [];
  let listed = 0;
  for (const { line, text } of lines) {
    const fields = fieldsOf(text.replace(/[,:]/g, ' '));
    if ((listed += fields.length - 1) > MAP_LIMITS.borders)
      return refusedMap('tooManyLanes', { line, max: MAP_LIMITS.lanes });
    if (!fields.every(isId)) return refusedMap('badBorder', { line, text: tidyName(text) });
    const [own, ...others] = fields.map(Number);
    const from = ids.get(own!);
    if (from === undefined) {
      warn('unknownCountry', { line, id: own! });
      continue;
    }
    for (const other of others) {
      const to = ids.get(other);
      if (to !== undefined) borders.push({ line, from, to });
      else warn('unknownNeighbour', { line, name: tidyName(territories[from]!.name), neighbour: other });
    }
  }
  return accepted(borders);
}

/** Reads the format of the game Domination, in which everything is known by its number. */
export function readDomination(sections: Sections, warn: Warn): Result<Outline> {
  const continents = sections.continents.map(continentOf);
  const territories: Territory[] = [];
  const ids = new Map<number, number>();
  for (const line of sections.territories) {
    const country = countryOf(line);
    if (!country.ok) return country;
    const { id, ...territory } = country.value;
    const twin = territories[ids.get(id) ?? -1];
    if (!twin) ids.set(id, territories.push(territory) - 1);
    else if (twin.name === territory.name && twin.continent === territory.continent)
      warn('listedTwice', { line: line.line, name: tidyName(twin.name), first: twin.line });
    else return refusedMap('repeatedId', { line: line.line, id, first: twin.line });
  }

  const fromZero = territories.find(({ continent }) => continent === 0);
  const first = fromZero && territories.every(({ continent }) => continent < continents.length) ? 0 : 1;
  if (first === 0) warn('countedFromZero', { line: fromZero!.line });
  for (const territory of territories) {
    const { line, name, continent } = territory;
    if (!continents[(territory.continent -= first)])
      return refusedMap('noSuchContinent', { line, name: tidyName(name), continent, count: continents.length });
  }

  if (sections.borders.length === 0) return refusedMap('noBorders', { line: territories.at(-1)!.line });
  const borders = bordersOf(sections.borders, ids, territories, warn);
  if (!borders.ok) return borders;
  const name = sections.head.find(({ text }) => /^name\s/i.test(text))?.text.slice(5);
  return accepted({ name, continents, territories, borders: borders.value });
}
