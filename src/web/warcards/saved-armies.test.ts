import { beforeEach, expect, test } from 'vitest';
import { recall, remember } from '../storage.ts';
import { forgetArmy, savedArmies, saveArmy } from './saved-armies.ts';

const army = (name, hits) => ({ name, units: [{ name: 'Knights', hits }] });

beforeEach(() => remember('warcards.armies', null));

test('an army never overwrites another of its name, and is not kept twice', () => {
  const name = 'n'.repeat(80);
  const second = `${'n'.repeat(78)} 2`;
  expect([0, 1, 0, 1].map((hits) => saveArmy(army(name, hits)))).toEqual([name, second, name, second]);
  expect(savedArmies()).toEqual([army(second, 1), army(name, 0)]);
});

test('what cannot be read as an army is passed over, and survives a save and a deletion', () => {
  const unreadable = [null, { name: 'Later', units: [{ name: 'Dragons' }] }];
  remember('warcards.armies', unreadable);
  saveArmy(army('Guard', 1));
  expect(savedArmies()).toEqual([army('Guard', 1)]);
  forgetArmy('Guard');
  expect(recall('warcards.armies')).toEqual(unreadable);
});
