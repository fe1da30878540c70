import { expect, test } from 'vitest';
import { attackDiceFor, defenceDiceFor, lossesOf, rollSide, valueOf } from './roll.ts';
import { optionsSchema } from './rules.ts';
import { fleet } from './testing/scene.ts';

const house = optionsSchema.parse({});

function roll(count, ships, faces) {
  const asked = [];
  const dice = rollSide(count, fleet(ships), house, { roll: (sides) => (asked.push(sides), faces.shift()) });
  return { values: dice.map(valueOf), asked, dice };
}

test.each([
  [1, 5, 1, 1, 2],
  [2, 5, 2, 1, 2],
  [3, 5, 3, 2, 2],
  [9, 5, 3, 2, 2],
  [9, 1, 3, 1, 1],
])('G19: %i troops against %i roll %i dice against %i, or %i with classic dice', (attackers, defenders, ...dice) => {
  const classic = { ...house, dice: 'classic' };
  expect([
    attackDiceFor(attackers, house),
    defenceDiceFor(attackers, defenders, house),
    defenceDiceFor(attackers, defenders, classic),
  ]).toEqual(dice);
});

test('G19: dice pair from the highest down, and the defender wins ties unless nobody does', () => {
  expect(lossesOf([6, 3, 3], [5, 4], house)).toEqual({ attacker: 1, defender: 1 });
  expect(lossesOf([5, 4, 1], [5, 4], house)).toEqual({ attacker: 2, defender: 0 });
  expect(lossesOf([5, 4, 1], [5, 3], { ...house, ties: 'nobody' })).toEqual({ attacker: 0, defender: 1 });
});

test('G20: each destroyer turns one d6 into a d8', () => {
  expect(roll(3, 'dd', [2, 8, 3])).toMatchObject({ asked: [8, 8, 6], values: [8, 3, 2] });
  expect(roll(1, 'dd', [7]).asked).toEqual([8]);
});

test('G20: each fighter rerolls one 1, a d8 first, to anything but a 1', () => {
  const { values, asked, dice } = roll(3, 'fd', [1, 1, 1, 4]);
  expect(asked).toEqual([8, 7, 6, 6]);
  expect(values).toEqual([4, 2, 1]);
  expect(dice[1]).toEqual({ sides: 8, face: 2, rerolled: true });
});

test('G20: corvettes add 1 each, from the highest die down, after the rerolls', () => {
  expect(roll(3, 'cc', [2, 6, 4]).values).toEqual([7, 5, 2]);
  expect(roll(2, 'fc', [3, 1, 5]).values).toEqual([7, 3]);
  expect(roll(1, 'ccc', [3]).values).toEqual([4]);
});
