import { expect, test } from 'vitest';
import { fleet, moveOf, scene } from './testing/scene.ts';

const noIncome = { capital: 0, mining: 0, agricultural: 0, shipyard: 0, energy: 0 };

/** Red reaches production with exactly these credits. */
const produce = (drawing, credits, player = {}) =>
  scene(`A capital red 1\n${drawing}\nZ capital blue 1`, { income: noIncome, players: [{ credits, ...player }] })
    .begin()
    .done();

test.each([
  [4, 0],
  [5, 7_500],
  [9, 7_500],
  [10, 15_000],
])(
  'G11, G13: with one farm, %i troops beside the garrison cost %i, a part group as much as a whole',
  (troops, food) => {
    expect(produce(`B agricultural red ${troops}`, 20_000).player().accounts.food).toBe(food);
  },
);

test('G11, G13: the player pays as far as he can, and chooses which troops rebel', () => {
  const game = produce('B agricultural red 12', 14_999);
  expect(game.player()).toMatchObject({ credits: 7_499, step: 'food', unpaid: 3 });
  expect(game.refusal({ type: 'done' })).toBe('G11 chooseRebelTroops');
  expect(game.refusal({ type: 'rebel', forces: [{ planet: 'B', troops: 2 }] })).toBe('G11 chooseRebelTroops');
  expect(game.refusal({ type: 'rebel', forces: [{ planet: 'A', troops: 3 }] })).toBe('G13 tooFewTroops');
  expect(
    game.refusal({
      type: 'rebel',
      forces: [
        { planet: 'Z', troops: 1 },
        { planet: 'B', troops: 2 },
      ],
    }),
  ).toBe('G13 notYourPlanet');
  expect(game.refusal({ type: 'rebel', forces: [1, 1, 1].map((troops) => ({ planet: 'A', troops })) })).toBe(
    'G13 planetTwice',
  );
  expect(game.play({ type: 'rebel', forces: [{ planet: 'B', troops: 3 }] }).planet('B')).toBe('red 9');
});

test('G13: a planet left with no troop is empty, its ships are lost, and the next bill counts afresh', () => {
  const game = produce('B agricultural red 4 c\nC mining red 1 ff', 0);
  game.play({ type: 'rebel', forces: [{ planet: 'C', troops: 1 }] });
  expect(game.planet('C')).toBe('empty');
  expect(game.seen('planetEmptied')[0].shipsLost).toEqual(fleet('ff'));
  expect(game.planet('B')).toBe('red 4');
});

test('G13: a bill is counted once, so losing a farm to it brings no second rebellion', () => {
  const game = produce('B agricultural red 1\nC energy red 4', 0).play({
    type: 'rebel',
    forces: [{ planet: 'B', troops: 1 }],
  });
  expect([game.planet('A'), game.planet('C'), game.player().step]).toEqual(['red 1', 'red 4', 'move']);
});

test('G12: a mine maintains five ships, each further five cost 11,500, and the unpaid rebel', () => {
  const drawing = 'B agricultural red 1\nC mining red 1 ffffffffcccd';
  expect(produce(drawing, 23_000).player().accounts.maintenance).toBe(23_000);
  const short = produce(drawing, 11_500);
  expect(short.choices()).toMatchObject({ step: 'maintenance', count: 2 });
  expect(short.refusal({ type: 'rebel', forces: [{ planet: 'C', troops: 1, ships: 'f' }] })).toBe(
    'G12 chooseRebelShips',
  );
  expect(short.refusal({ type: 'rebel', forces: [{ planet: 'C', ships: 'dd' }] })).toBe('G13 tooFewShips');
  expect(short.play({ type: 'rebel', forces: [{ planet: 'C', ships: 'fd' }] }).planet('C')).toBe('red 1 fffffffccc');
});

test('G13: ships on the track cost nothing', () => {
  const track = [{ ship: 'fighter', due: 1 }];
  expect(produce('B agricultural red 2', 20_000, { track }).player().credits).toBe(20_000);
});

const fleetInPort = (credits) => produce('B agricultural red 1\nC mining red 1 ffcd\nD energy red 2', credits).done();

test('G16: an energy planet fuels two ships, and each further one costs 3,000', () => {
  expect(fleetInPort(10_000).player()).toMatchObject({ credits: 4_000, step: 'move' });
});

test('G16: the player chooses which ships are grounded, and they cannot leave until the next production', () => {
  const game = fleetInPort(5_999);
  expect(game.choices()).toMatchObject({ step: 'fuel', count: 1 });
  game.play({ type: 'ground', forces: [{ planet: 'C', ships: 'd' }] });
  expect(game.refusal(moveOf('C>B 0 d'))).toBe('G16 shipsGrounded');
  expect(game.refusal(moveOf('C>B 0 ffc'))).toBeNull();

  const later = scene('A capital red 1\nB energy red 1\nC mining red 1 d\nD capital blue 1').grounded('C', 'd');
  expect(later.begin().done().done().refusal(moveOf('C>B 0 d'))).toBeNull();
});

test('G16: a grounded ship still defends', () => {
  const game = scene('A capital red 2\nB capital blue 1 c').grounded('B', 'c').at('move').move('A>B 1').done();
  expect(game.rolls(4, 3).play({ type: 'attack', planet: 'B' }).planet('B')).toBe('blue 1 c');
});
