import { expect, test } from 'vitest';
import { chartOf, checkMap, lanesFrom, mapSchema } from '../../games/galaxy/map.ts';
import { generateMap } from './generate.ts';
import { problemsOf } from './problems.ts';

const RECIPES = [6, 7, 11, 18, 23, 42, 43, 44, 47, 101, 250].flatMap((planets) =>
  [2, 3, 4, 5, 6].filter((capitals) => 3 * capitals <= planets).map((capitals) => ({ seed: 'a', planets, capitals })),
);

test.each(RECIPES)('$planets planets for $capitals: it can be played, and every start sees the same', (recipe) => {
  const map = mapSchema.parse(generateMap(recipe));
  const chart = chartOf(map);
  expect([map.planets.length, chart.capitals.length]).toEqual([recipe.planets, recipe.capitals]);
  expect(checkMap(map, recipe.capitals)).toBeNull();
  const outlooks = chart.capitals.map((capital) =>
    lanesFrom(chart, [capital])
      .map((lanes, id) => [
        lanes,
        chart.types[id],
        chart.neighbours[id].length,
        chart.sectors[chart.sectorOf[id]].bonus,
      ])
      .sort()
      .join(' '),
  );
  expect(new Set(outlooks).size).toBe(1);
  if (recipe.planets >= 42) expect(problemsOf(map)).toEqual([]);
});

test.each([42, 47, 101])('no two lanes cross among %i planets', (size) => {
  const { planets, lanes } = generateMap({ seed: 'b', planets: size, capitals: 6 });
  const lines = lanes.map((lane) => lane.map((name) => planets.find((planet) => planet.name === name)));
  const side = ([a, b], c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const straddles = (line, [c, d]) => side(line, c) * side(line, d) < 0;
  expect(lines.filter((one) => lines.some((other) => straddles(one, other) && straddles(other, one)))).toEqual([]);
});

test('a seed always gives the same galaxy, and another seed another', () => {
  const [one, again, other] = ['x', 'x', 'y'].map((seed) => generateMap({ seed, planets: 42, capitals: 6 }));
  expect(again).toEqual(one);
  expect(chartOf(other).neighbours).not.toEqual(chartOf(one).neighbours);
});
