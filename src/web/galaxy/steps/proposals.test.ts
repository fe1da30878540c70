import { expect, test } from 'vitest';
import { positionOf } from '../../../games/galaxy/position.ts';
import { fleet, RED, scene } from '../../../games/galaxy/testing/scene.ts';
import { allAgainst, proposedBuilds, proposedRecruits } from './proposals.ts';

const positionIn = (game) => positionOf(game.state, RED);

function recruitsWith(credits, options) {
  const drawing = 'A energy red 1\nB energy red 1\nC mining red 1\nD capital blue 1';
  const game = scene(drawing, { players: [{ credits }], ...options }).at('reinforce');
  return proposedRecruits(positionIn(game), game.choices().recruits, []).map(({ planet }) => 'ABC'[planet]);
}

test('troops are bought from the front backwards, up to the limit of a turn', () => {
  expect(recruitsWith(100_000)).toEqual(['C', 'B', 'A']);
  expect(recruitsWith(100_000, { recruits: { perTurn: 2 } })).toEqual(['C', 'B']);
});

test('no troop is bought that could be paid for but not fed', () => {
  expect(recruitsWith(38_500)).toEqual(['C', 'B', 'A']);
  expect(recruitsWith(38_499)).toEqual(['C', 'B']);
});

test('build points go to the largest ships, and to none that would lack fuel', () => {
  const buildsWith = (credits) => {
    const options = { players: [{ credits, buildPoints: 4 }], income: { shipyard: 0 }, food: { groupPrice: 0 } };
    return proposedBuilds(positionIn(scene('A shipyard red 1\nB capital blue 1', options).at('ships')));
  };
  expect(buildsWith(50_000)).toEqual(['destroyer', 'fighter']);
  expect(buildsWith(0)).toEqual(['destroyer']);
});

test('an attack from all sides adds to what is planned, and takes ships that have no troop', () => {
  const drawing = 'A capital red 5\nB shipyard red 1 f\nC mining red 4\nD capital blue 1';
  const game = scene(drawing, { lanes: 'AD BD AC' }).at('move').move('A>D 1');
  const marches = allAgainst(positionIn(game), game.choices().sorties, game.id('D'));
  expect(marches).toEqual([
    { from: 0, to: 3, troops: 4, ships: fleet() },
    { from: 1, to: 3, troops: 0, ships: fleet('f') },
  ]);
  expect(game.refusal({ type: 'move', marches })).toBeNull();
});
