import { expect, test } from 'vitest';
import { fairTypes } from './fair-types.ts';
import { graphOf } from './graph.ts';
import { outlookFrom, prospectsOf } from './prospects.ts';
import { dealTypes, yieldsOf } from './wealth.ts';

function landOf(size, lanes) {
  const planets = [...Array(size).keys()];
  return { neighbours: graphOf(size, lanes), sectors: [{ bonus: 0, planets }], sectorOf: planets.map(() => 0) };
}

const capitalsIn = (types) => [...types.keys()].filter((planet) => types[planet] === 'capital');

function prospects(land, types) {
  const starts = capitalsIn(types).map((capital) => outlookFrom(land, capital));
  return prospectsOf(land, yieldsOf(types), starts);
}

test('starts that are alike have like prospects, and one that is hemmed in has the worst', () => {
  const ring = landOf(
    18,
    Array.from({ length: 18 }, (_, planet) => [planet, (planet + 1) % 18]),
  );
  const from = (...capitals) =>
    prospects(
      ring,
      ring.sectorOf.map((_, planet) => (capitals.includes(planet) ? 'capital' : 'mining')),
    );
  for (const share of from(0, 3, 6, 9, 12, 15)) expect(share).toBeCloseTo(1 / 3);
  const [left, middle, right] = from(0, 2, 4);
  expect(left).toBeCloseTo(right);
  expect(middle).toBeLessThan(0.1);
});

test('a lopsided map gets even prospects, which just any capitals would not give, and a farm by each capital', () => {
  // An L: eight planets long each way, and three wide.
  const places = [...Array(64).keys()].map((cell) => [cell % 8, cell >> 3]).filter(([x, y]) => x < 3 || y < 3);
  const lanes = places.flatMap(([x, y], a) =>
    places.flatMap(([u, v], b) => (b > a && Math.abs(u - x) + Math.abs(v - y) === 1 ? [[a, b]] : [])),
  );
  const land = landOf(places.length, lanes);
  const worstOf = (types) => Math.max(...prospects(land, types).map((share) => Math.abs(3 * share - 1)));
  expect(worstOf(dealTypes(land.neighbours, [0, 7, 14, 21, 28, 35]))).toBeGreaterThan(0.2);

  const types = fairTypes(land);
  expect(worstOf(types)).toBeLessThan(1 / 8);
  for (const capital of capitalsIn(types))
    expect(land.neighbours[capital].map((planet) => types[planet])).toContain('agricultural');
  expect(fairTypes(land)).toEqual(types);
});
