import { expect, test } from 'vitest';
import { KNOWN_GALAXY } from '../../games/galaxy/map.ts';
import { problemsOf } from './problems.ts';

const changed = (name, change) => ({
  ...KNOWN_GALAXY,
  planets: KNOWN_GALAXY.planets.map((planet) => (planet.name === name ? { ...planet, ...change } : planet)),
});
const found = (map) =>
  problemsOf(map).map(({ code, grave, planets }) => [code, grave, ...planets.map((id) => map.planets[id].name)]);

test('the standard board has no problem', () => expect(found(KNOWN_GALAXY)).toEqual([]));

test('a planet that is cut off is the one blamed, even if it comes first', () => {
  const map = { ...KNOWN_GALAXY, lanes: KNOWN_GALAXY.lanes.filter((lane) => !lane.includes('Coruscant')) };
  expect(found(map)[0]).toEqual(['mapInPieces', true, 'Coruscant']);
});

test('an empty sheet asks for planets', () => {
  expect(found({ ...KNOWN_GALAXY, planets: [], lanes: [] })).toEqual([['addPlanets', true]]);
});

test.each([
  ['Dantooine', { type: 'energy' }, ['noFarm', false, 'Muunilinst']],
  ['Alderaan', { type: 'capital' }, ['capitalsClose', false, 'Coruscant', 'Alderaan']],
  ['Jabiim', { sector: 'Colonies' }, ['sectorSplit', false, 'Jabiim']],
  ['Duro', { x: 810, y: 500 }, ['touching', false, 'Duro', 'Coruscant']],
])('%s with %o draws advice', (name, change, advice) => expect(found(changed(name, change))).toContainEqual(advice));
