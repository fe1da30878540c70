import { expect, test } from 'vitest';
import { chartOf, lanesFrom, PLANET_TYPES } from '../../games/galaxy/map.ts';
import { distance, gapsOf, ROOM, TOUCHING } from './points.ts';
import { gridFile, read, repairsOf } from './testing/files.ts';

const mapOf = (file) => read(file).value.map;

test('six capitals stand three lanes apart, each beside a farm, with even shares of the map', () => {
  const chart = chartOf(mapOf(gridFile(8, 6)));
  expect(chart.capitals.length).toBe(6);
  for (const capital of chart.capitals) {
    const own = lanesFrom(chart, [capital]);
    const theirs = lanesFrom(
      chart,
      chart.capitals.filter((other) => other !== capital),
    );
    expect(theirs[capital]).toBeGreaterThanOrEqual(3);
    expect(chart.neighbours[capital].map((planet) => chart.types[planet])).toContain('agricultural');
    const share = own.reduce((sum, lanes, id) => sum + (1 + Math.sign(theirs[id] - lanes)) / 2, 0);
    expect(Math.abs(share - 8)).toBeLessThanOrEqual(1);
  }
  expect(PLANET_TYPES.map((type) => chart.types.filter((other) => other === type).length)).toEqual([6, 12, 12, 6, 12]);
});

test.each([
  [2, 1, 2],
  [4, 2, 4],
  [4, 3, 6],
  [16, 10, 6],
])('a grid of %i by %i has %i capitals', (columns, rows, capitals) => {
  const { map, warnings } = read(gridFile(columns, rows)).value;
  expect(chartOf(map).capitals.length).toBe(capitals);
  expect(warnings.map(({ code }) => code)).toEqual(capitals < 6 ? ['fewCapitals'] : []);
});

const GRID = gridFile(6, 5);

test.each([
  ['missing', gridFile(6, 5, false), 'The file has no usable coordinates.'],
  ['all the same', GRID.replace(/(?<=P\d+ 1) .*/g, ' 7 9'), 'The file has no usable coordinates.'],
  ['merely counted', GRID.replace(/P(\d+) 1 .*/g, 'P$1 1 $1 $1'), 'The file has no usable coordinates.'],
  ['missing for one', GRID.replace(/P9 1 .*/, 'P9 1'), '1 planet had no usable coordinates.'],
  ['absurd for one', GRID.replace(/P9 1 .*/, 'P9 1 99999999 5'), '1 planet had no usable coordinates.'],
  ['shared by two', GRID.replace(/(?<=P[12] 1) .*/g, ' 25 30'), '2 planets lay on top of one another.'],
])('with places %s, no planets touch, lanes are short, and it is the same each time', (_, file, repair) => {
  const { planets, lanes } = mapOf(file);
  const named = (name) => planets.find((planet) => planet.name === name);
  expect(repairsOf(file)).toEqual([expect.stringContaining(repair)]);
  expect(Math.min(...gapsOf(planets))).toBeGreaterThan(TOUCHING);
  expect(Math.max(...lanes.map(([a, b]) => distance(named(a), named(b))))).toBeLessThan(2.5 * ROOM);
  expect(mapOf(file).planets).toEqual(planets);
});

test('a map too small for a round of shipyards still gets one', () => {
  expect(mapOf(gridFile(4, 4)).planets.filter(({ type }) => type === 'shipyard').length).toBe(1);
});
