import { expect, test } from 'vitest';
import { field } from './testing/field.ts';

test('W11: a unit that has not moved shoots into its own area or the next, never a corner', () => {
  const battle = field(`
    Archers+scouts  levies   infantry
    .               pikemen  .
    .               .        .
  `).until('attack', 0, 'stationaryMissiles');
  expect(battle.choices().units[0].attacks.map(({ target }) => battle.nameOf(target))).toEqual(['scouts', 'levies']);
  expect(() => battle.shoot({ Archers: 'pikemen' })).toThrow('W11 outOfRange');
});

test('W11: a missile attack ignores a fall back', () => {
  const battle = field(`
    .  .        .
    .  Archers  .
    .  levies   .
  `);
  expect(battle.draws('fallBack').shoot({ Archers: 'levies' }).playRound().at('Archers')).toBe('b2');
});

test('W11: an engaged unit that shoots gives up its melee attack', () => {
  const battle = field(`
    .  .                  .
    .  Archers*+pikemen*  .
    .  levies             .
  `).shoot({ Archers: 'levies' });
  expect(() => battle.melee({ Archers: 'pikemen' })).toThrow('not asked');
});

const intoMelee = (friends) =>
  field(`
    .  Archers             .
    .  ${friends}+levies*+scouts  .
    .  .                   .
  `);

test('W12: a shot at an engaged enemy also attacks a friend there, whom the enemy picks, with its own card', () => {
  const battle = intoMelee('Knights*+Infantry*+Pikemen').draws('miss', 'hit').shoot({ Archers: 'levies' });
  expect(() => battle.stray('Archers', 'Pikemen')).toThrow('W12 mustChooseFriend');
  expect(battle.stray('Archers', 'Infantry').attacks).toEqual([
    'Archers missile levies 4-1',
    'Archers missile Infantry 4-3',
  ]);
  expect(battle.unit('Infantry').hits).toBe(1);
});

test('W12: with one friend in the engagement, nobody is asked', () => {
  const battle = intoMelee('Infantry*').shoot({ Archers: 'levies' }).playRound();
  expect(battle.attacks).toHaveLength(2);
  expect(battle.asked).not.toContain('friendlyFire');
});

test('W12: a shot at a free enemy beside an engagement endangers nobody', () => {
  expect(intoMelee('Infantry*').shoot({ Archers: 'scouts' }).playRound().attacks).toEqual([
    'Archers missile scouts 4-2',
  ]);
});

test('W13: a last shot at the enemy that has just engaged comes before its charge, and leaves the melee attack', () => {
  const battle = field(`
    .  Knights  .
    .  archers  .
    .  .        .
  `).draws('hit');
  battle
    .move({ Knights: 'b2' })
    .shoot({ archers: 'Knights' })
    .charge({ Knights: 'archers' })
    .melee({ archers: 'Knights' });
  expect(battle.attacks).toEqual([
    'archers missile Knights 5-4',
    'Knights charge archers 4-2',
    'archers melee Knights 2-4',
  ]);
});

test('W13: a shot at an enemy of an earlier round is no last shot', () => {
  const battle = field(`
    .  Pikemen             .
    .  Infantry*+archers*  .
    .  .                   .
  `);
  const { attacks } = battle.move({ Pikemen: 'b2' }).until('attack', 1, 'stationaryMissiles').choices().units[0];
  expect(attacks.map(({ target, lastShot }) => [battle.nameOf(target), lastShot])).toEqual([
    ['Pikemen', true],
    ['Infantry', false],
  ]);
});

test("W13: a stationary shot at an engaged enemy in the shooter's own area spares its friends", () => {
  const battle = field(`
    .  .                          .
    .  Archers+Infantry*+levies*  .
    .  .                          .
  `);
  expect(battle.shoot({ Archers: 'levies' }).playRound().attacks).toEqual(['Archers missile levies 4-1']);
});

test('W16: a unit that moved shoots after the melee, and an engaged target costs a friend', () => {
  const battle = field(`
    Archers  Scouts             .
    .        Infantry*+levies*  .
    .        .                  .
  `).move({ Archers: 'a2' });
  expect(() => battle.shoot({ Archers: 'levies' })).toThrow('W11 shooterMoved');
  battle.melee({ Infantry: 'levies' });
  expect(() => battle.shootMoving({ Scouts: 'levies' })).toThrow('W16 shooterDidNotMove');
  expect(battle.shootMoving({ Archers: 'levies' }).attacks).toEqual([
    'Infantry melee levies 3-1',
    'Archers missile levies 4-1',
    'Archers missile Infantry 4-3',
  ]);
});

test('W16: a unit that moved into an engagement cannot shoot', () => {
  const battle = field(`
    Scouts  Archers  .
    .       levies   .
    .       .        .
  `).move({ Scouts: 'a2', Archers: 'b2' });
  expect(() => battle.shootMoving({ Archers: 'levies' })).toThrow('W16 shooterEngaged');
});
