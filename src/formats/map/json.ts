import { createScanner, findNodeAtLocation, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { parse } from '../../core/parse.ts';
import { accepted, refused, type Refusal, type Result } from '../../core/refusal.ts';
import { chartOf, checkMap, mapSchema, type GalaxyMap } from '../../games/galaxy/map.ts';
import { MAP_LIMITS } from './limits.ts';
import { nameKey, tidyName } from './names.ts';
import { refusedMap, type Warn } from './notes.ts';
import { placesFor } from './places.ts';

/** A file may leave out the map's name and the planets' places. */
const fileSchema = mapSchema.partial({ name: true }).extend({
  $schema: z.string().optional(),
  planets: z
    .array(mapSchema.shape.planets.element.partial({ x: true, y: true }))
    .min(2)
    .max(MAP_LIMITS.planets),
});

type Path = (string | number)[];

/** Checked before parsing, which takes memory for every token and stack for every level. */
function sizeRefusal(text: string, lineAt: (offset: number) => number): Result<never> | null {
  const scanner = createScanner(text, true);
  for (let tokens = 0, depth = 0; scanner.getPosition() < text.length; tokens++) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (text[offset] === '[' || text[offset] === '{') depth++;
    if (text[offset] === ']' || text[offset] === '}') depth = Math.max(0, depth - 1);
    if (depth > MAP_LIMITS.nesting)
      return refusedMap('nestedTooDeep', { line: lineAt(offset), max: MAP_LIMITS.nesting });
    if (tokens > MAP_LIMITS.jsonTokens)
      return refusedMap('tooMuch', { line: lineAt(offset), planets: MAP_LIMITS.planets, lanes: MAP_LIMITS.lanes });
  }
  return null;
}

/** Where in a map the thing stands that the engine refused. */
function pathOf({ code, params: { name } }: Refusal, { planets, sectors, lanes }: GalaxyMap): Path {
  if (code === 'tooFewCapitals') return ['planets'];
  if (code === 'mapLacksPlanet') return ['lanes', lanes.findIndex((lane) => lane.includes(name as string))];
  if (code === 'mapLaneLoops') return ['lanes', lanes.findIndex(([a, b]) => a === b)];
  const named = (item: { name: string }) => item.name === name;
  const aSector = code === 'mapSectorEmpty' || (code === 'mapRepeatsName' && planets.filter(named).length < 2);
  return aSector ? ['sectors', sectors.findLastIndex(named)] : ['planets', planets.findLastIndex(named)];
}

/** Finds what a reference means when only its case or spacing is off. */
function speller(items: readonly { name: string }[], warn: Warn): (written: string) => string {
  const exact = new Set(items.map(({ name }) => name));
  const loose = new Map(items.map(({ name }) => [nameKey(name), name]));
  return (written) => {
    const name = exact.has(written) ? written : (loose.get(nameKey(written)) ?? written);
    if (name !== written) warn('spelling', { written, name });
    return name;
  };
}

function treeOf(text: string, lineAt: (offset: number) => number): Result<Node> {
  const tooLarge = sizeRefusal(text, lineAt);
  if (tooLarge) return tooLarge;
  const errors: ParseError[] = [];
  let tree;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    // Brackets that do not match can lead the parser deeper than they seem to nest.
  }
  if (tree && errors.length === 0) return accepted(tree);
  const { offset = 0 } = errors[0] ?? {};
  const near = tidyName(text.slice(offset, offset + 30).split(/[\r\n]/)[0]!);
  return refusedMap(near ? 'notJson' : 'jsonCutShort', { line: lineAt(offset), text: near });
}

/** Reads our own format. Comments and trailing commas, which people who type JSON leave in, are let pass. */
export function readJsonMap(text: string, name: string, warn: Warn): Result<GalaxyMap> {
  const breaks = Array.from(text.matchAll(/\r\n|[\r\n]/g), ({ index }) => index);
  const lineAt = (offset: number) => breaks.findLastIndex((at) => at < offset) + 2;
  const tree = treeOf(text, lineAt);
  if (!tree.ok) return tree;
  const lineOf = (path: Path): number => {
    const node = path.length > 0 ? findNodeAtLocation(tree.value, path) : tree.value;
    return node ? lineAt(node.offset) : lineOf(path.slice(0, -1));
  };
  const refusedAt = (path: Path, refusal: Refusal) =>
    refused({ ...refusal, params: { ...refusal.params, line: lineOf(path) } });

  const json = getNodeValue(tree.value) as { format?: unknown };
  if (typeof json.format === 'number' && json.format > 1)
    return refusedMap('newerFormat', { line: lineOf(['format']), version: json.format });
  const file = parse(fileSchema, json, 'notAMap');
  if (!file.ok) return refusedAt(fileSchema.safeParse(json).error!.issues[0]!.path as Path, file.refusal);

  const { sectors, planets } = file.value;
  const [aSector, aPlanet] = [speller(sectors, warn), speller(planets, warn)];
  const lanes = file.value.lanes.map(([a, b]): [string, string] => [aPlanet(a), aPlanet(b)]);
  const map: GalaxyMap = {
    format: 1,
    name: file.value.name ?? name,
    sectors,
    planets: planets.map(({ x = 0, y = 0, ...planet }) => ({ ...planet, sector: aSector(planet.sector), x, y })),
    lanes,
  };
  const refusal = checkMap(map, 2);
  if (refusal) return refusedAt(pathOf(refusal, map), refusal);

  const seen = new Set<string>();
  const once = lanes.filter((lane) => seen.size < seen.add(JSON.stringify(lane.toSorted())).size);
  if (once.length < lanes.length) warn('repeatedLanes', { count: lanes.length - once.length });
  const given = planets.map(({ x, y }) => (x === undefined || y === undefined ? null : { x, y }));
  const places = given.includes(null) ? placesFor(chartOf(map).neighbours, given, warn) : given;
  return accepted({ ...map, planets: map.planets.map((planet, id) => ({ ...planet, ...places[id] })), lanes: once });
}
