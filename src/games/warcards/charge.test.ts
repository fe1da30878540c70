import { expect, test } from 'vitest';
import { field } from './testing/field.ts';

const against = (enemies) =>
  field(`
    .  Knights     .
    .  .           .
    .  ${enemies}  .
  `).move({ Knights: 'b3' });

test('W14: a unit charges in the round that it enters, and uses melee from then on', () => {
  const battle = against('infantry').charge({ Knights: 'infantry' }).nextRound().melee({ Knights: 'infantry' });
  expect(battle.playRound().attacks).toEqual(['Knights charge infantry 6-3', 'Knights melee infantry 4-3']);
  expect(battle.events.filter(({ type }) => type === 'attacksDeclared').flatMap(({ attacks }) => attacks)).toHaveLength(
    2,
  );
});

test('W14: it may charge any enemy in the engagement, but no pikes and nobody who stands by', () => {
  const battle = against('infantry+pikemen+levies').meet('infantry', 'pikemen');
  expect(() => battle.charge({ Knights: 'pikemen' })).toThrow('W1 pikesCannotBeCharged');
  expect(() => battle.charge({ Knights: 'levies' })).toThrow('W14 notInEngagement');
  expect(battle.charge({ Knights: 'infantry' }).attacks).toEqual(['Knights charge infantry 6-3']);
});

test('W14: if none can be charged, it uses melee', () => {
  expect(() => against('pikemen').charge({ Knights: 'pikemen' })).toThrow('not asked');
  expect(against('pikemen').melee({ Knights: 'pikemen' }).playRound().attacks).toEqual(['Knights melee pikemen 4-4']);
});

test('W14: a unit that began the round engaged cannot charge, though its enemy has ridden away', () => {
  const position = `
    Levies  chariots2           .
    .       Cavalry*+chariots*  .
    .       .                   .
  `;
  const chariots = { move: 2, defence: 3, melee: [3, 2], charge: [5, 3] };
  const battle = field(position, { units: { chariots, chariots2: chariots } });
  battle.move({ Cavalry: 'c2' }).move({ chariots: 'a1', chariots2: 'a1' });
  expect(() => battle.charge({ chariots: 'Levies' })).toThrow('W14 notCharging');
  expect(battle.charge({ chariots2: 'Levies' }).attacks).toEqual(['chariots2 charge Levies 5-1']);
});
