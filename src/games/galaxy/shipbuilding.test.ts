import { expect, test } from 'vitest';
import { galaxy } from './galaxy.ts';
import { BLUE, scene } from './testing/scene.ts';

const yards = (credits = 0) =>
  scene(
    `
    A shipyard     red 1
    B agricultural red 1
    C mining       red 1
    D mining       red 1
    E mining       red 1
    F agricultural blue 2`,
    { players: [{ credits }] },
  )
    .begin()
    .done();

function playOnTo(game, round) {
  while (game.board.round < round) game.done(game.waitingFor()[0]);
  return game;
}

test('G14: a fighter comes next turn, a corvette in two and a destroyer in three', () => {
  const game = yards(108_000);
  for (const ship of ['destroyer', 'corvette', 'fighter']) game.play({ type: 'buy', ship });
  expect(game.seen('shipOrdered').map(({ price }) => price)).toEqual([69_000, 46_000, 23_000]);
  expect(game.refusal({ type: 'buy', ship: 'fighter' })).toBe('G14 tooFewCredits');
  expect([1, 2, 3, 4].map((round) => playOnTo(game, round).planet('A'))).toEqual([
    'red 1',
    'red 1 f',
    'red 1 fc',
    'red 1 fcd',
  ]);
});

test.each([['fighter', 'fighter', 'fighter'], ['corvette', 'fighter'], ['destroyer']])(
  'G15: three mines build a %s and what else their points allow, for nothing',
  (...ships) => {
    const game = yards();
    for (const ship of ships) game.play({ type: 'build', ship });
    expect(game.player()).toMatchObject({ credits: 30_000, buildPoints: 0 });
    expect(game.refusal({ type: 'build', ship: 'fighter' })).toBe('G15 tooFewBuildPoints');
  },
);

test('G15: built ships have the same delays, on a track that all can see', () => {
  const game = yards().play({ type: 'build', ship: 'corvette' });
  expect(galaxy.view(game.state, BLUE).board.players[0].track).toEqual([{ ship: 'corvette', due: 3 }]);
});

test('G15: points do not carry over', () => {
  expect(playOnTo(yards(), 2).done().choices()).toMatchObject({ step: 'ships', buildPoints: 3 });
});

test('G10: a ship that is bought goes on the track before a later one of its type', () => {
  const players = [{ credits: 200_000, track: [{ ship: 'fighter', due: 9 }] }];
  const game = scene('A shipyard red 1\nB capital blue 1', { players })
    .at('ships')
    .play({ type: 'buy', ship: 'fighter' });
  expect(game.player().track.map(({ due }) => due)).toEqual([game.board.round + 1, 9]);
});
