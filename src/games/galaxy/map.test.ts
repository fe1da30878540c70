import { expect, test } from 'vitest';
import { resolveRules } from '../../core/match.ts';
import { galaxy } from './galaxy.ts';
import { chartOf, checkMap, KNOWN_GALAXY, lanesFrom, mapSchema } from './map.ts';
import { mapOf, onMap } from './testing/scene.ts';

const chart = chartOf(KNOWN_GALAXY);
const { planets } = KNOWN_GALAXY;

test('G1: 42 planets lie in six sectors, each with its bonus and its capital', () => {
  expect(mapSchema.parse(KNOWN_GALAXY)).toEqual(KNOWN_GALAXY);
  expect(chart.sectors.map((sector) => sector.planets.length)).toEqual([7, 5, 4, 9, 10, 7]);
  expect(chart.sectors.map((sector) => sector.bonus)).toEqual([12_500, 5_000, 15_000, 10_000, 15_000, 7_500]);
  expect(chart.capitals.map((planet) => planets[planet].name).join()).toBe(
    'Coruscant,Muunilinst,Malastare,Naboo,Geonosis,Raxus Prime',
  );
  const count = (type) => chart.types.filter((other) => other === type).length;
  expect(['agricultural', 'mining', 'shipyard', 'energy'].map(count)).toEqual([10, 9, 6, 11]);
});

test('G2: about 80 lanes, of which no two cross', () => {
  const lanes = KNOWN_GALAXY.lanes.map((lane) => lane.map((name) => planets.find((planet) => planet.name === name)));
  const side = ([a, b], c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const straddles = (line, [c, d]) => side(line, c) * side(line, d) < 0;
  expect(Math.abs(lanes.length - 80)).toBeLessThanOrEqual(4);
  expect(lanes.filter((one) => lanes.some((other) => straddles(one, other) && straddles(other, one)))).toEqual([]);
});

test('G2: each sector is in one piece, with the Core in the middle', () => {
  chart.sectors.forEach(({ planets: members }, sector) => {
    const lanes = lanesFrom(chart, [members[0]], (planet) => chart.sectorOf[planet] === sector);
    expect(members.filter((planet) => lanes[planet] === Infinity)).toEqual([]);
  });
  const besideCore = chart.sectors[0].planets.flatMap((planet) => chart.neighbours[planet]);
  expect(new Set(besideCore.map((planet) => chart.sectorOf[planet])).size).toBe(6);
});

test('G2: each capital has three lanes, a farm next door, and no other capital within two lanes', () => {
  for (const capital of chart.capitals) {
    expect(chart.neighbours[capital].length).toBeGreaterThanOrEqual(3);
    expect(chart.neighbours[capital].map((planet) => chart.types[planet])).toContain('agricultural');
    const lanes = lanesFrom(chart, [capital]);
    expect(chart.capitals.filter((other) => lanes[other] < 3)).toEqual([capital]);
  }
});

test('G2: every lane carries an attack and a transfer, in both directions', () => {
  for (const [from, to] of KNOWN_GALAXY.lanes.flatMap((lane) => [lane, lane.toReversed()])) {
    const war = onMap(KNOWN_GALAXY, { [from]: 'red 3', [to]: 'blue 1' }).at('move');
    expect(war.refusal({ type: 'move', marches: [{ from, to, troops: 2 }] })).toBeNull();
    const peace = onMap(KNOWN_GALAXY, { [from]: 'red 3', [to]: 'red 1' }, { players: [{ credits: 2000 }] });
    expect(peace.at('fortify').refusal({ type: 'transfer', from, to, troops: 1 })).toBeNull();
  }
});

test.each([
  ['mapRepeatsName', mapOf('A:capital A:capital', 'AA')],
  ['mapLacksPlanet', mapOf('A:capital B:capital', 'AB BZ')],
  ['mapLaneLoops', mapOf('A:capital B:capital', 'AB BB')],
  ['mapInPieces', mapOf('A:capital B:capital C:mining', 'AB')],
  ['mapLacksSector', { ...mapOf('A:capital B:capital', 'AB'), sectors: [{ name: 'Other', bonus: 0 }] }],
  [
    'mapSectorEmpty',
    { ...mapOf('A:capital B:capital', 'AB'), sectors: ['Space', 'Void'].map((name) => ({ name, bonus: 0 })) },
  ],
])('a map is refused as %s', (code, map) => {
  expect(checkMap(map, 2).code).toBe(code);
});

test('G3: a map with fewer capitals than players is refused', () => {
  const seats = [{ kind: 'human' }, { kind: 'human' }, { kind: 'human' }];
  expect(resolveRules(galaxy, seats, { map: mapOf('A:capital B:capital C:mining', 'AB BC') }).refusal).toEqual({
    code: 'tooFewCapitals',
    rule: 'G3',
    params: { capitals: 2, players: 3 },
  });
});
