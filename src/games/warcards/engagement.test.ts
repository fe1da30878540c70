import { expect, test } from 'vitest';
import { field } from './testing/field.ts';

test('W6: the enemy picks who meets the newcomers, once all moves are made', () => {
  const battle = field(`
    .  .                        .
    .  Infantry                 .
    .  archers+pikemen+levies   .
  `).move({ Infantry: 'b3' });
  expect(() => battle.act(1, { type: 'meet', units: [] })).toThrow('W6 mustMeet');
  expect(battle.meet('pikemen', 'levies').engaged).toEqual(['Infantry', 'pikemen', 'levies']);
});

test('W6: a lone unit meets without being asked, and a unit elsewhere cannot meet', () => {
  const battle = field(`
    .         .  .
    Infantry  .  Pikemen
    levies    .  archers+scouts
  `).move({ Infantry: 'a3', Pikemen: 'c3' });
  expect(battle.engaged).toContain('levies');
  expect(battle.choices().areas.map(({ area }) => battle.cellOf(area))).toEqual(['c3']);
  expect(() => battle.meet('archers', 'levies')).toThrow('W6 cannotMeet');
});

test('W6: an engaged unit cannot move, and a free one in its area may leave', () => {
  const battle = field(`
    .  .                          .
    .  Infantry*+Archers+levies*  .
    .  .                          .
  `);
  expect(() => battle.move({ Infantry: 'b1' })).toThrow('W6 engaged');
  expect(battle.move({ Archers: 'b1' }).at('Archers')).toBe('b1');
});

test('W6: a unit that enters joins the engagement, and nobody else need step in', () => {
  const battle = field(`
    .  Pikemen                    .
    .  Infantry*+levies*+archers  .
    .  .                          .
  `).move({ Pikemen: 'b2' });
  expect(battle.engaged).toEqual(['Pikemen', 'Infantry', 'levies']);
  expect(battle.asked).not.toContain('meet');
});

test('W6: the engagement ends when one side has nobody left in it', () => {
  const battle = field(`
    .  .                          .
    .  Infantry*+levies*+pikemen  .
    .  .                          .
  `);
  expect(battle.draws('destroyed').melee({ Infantry: 'levies' }).playRound().engaged).toEqual([]);
});

test('W6: a free unit may spend its move to engage in its own area, with no charge', () => {
  const battle = field(`
    Archers  .               .
    .        Knights+levies  .
    .        .               .
  `);
  expect(() => battle.move({ Archers: 'a1' })).toThrow('W6 nobodyToEngage');
  expect(battle.move({ Knights: 'b2' }).engaged).toEqual(['Knights', 'levies']);
  expect(() => battle.charge({ Knights: 'levies' })).toThrow('not asked');
});

test('W7: a mounted unit rides away from foot, who are free at once', () => {
  const battle = field(`
    .  .                  .
    .  Cavalry*+pikemen*  .
    .  .                  .
  `).move({ Cavalry: 'b1' }, false);
  expect(battle.engaged).toEqual([]);
  expect(battle.reach('pikemen')).toContain('b3');
});

test('W7: a mounted enemy in the engagement holds it, but one that stands by does not', () => {
  const against = (enemies) =>
    field(`
      Archers  .                    .
      .        Cavalry*+${enemies}  .
      .        .                    .
    `);
  expect(() => against('levies*+knights*').move({ Cavalry: 'b1' })).toThrow('W7 heldByMounted');
  expect(against('levies*+knights').move({ Cavalry: 'b1' }).at('Cavalry')).toBe('b1');
});

test('W7: having ridden away, a unit may shoot but not charge', () => {
  const position = `
    .  .                 .
    .  Cavalry*+levies*  archers
    .  .                 .
  `;
  const shot = field(position).move({ Cavalry: 'b1' }).shootMoving({ Cavalry: 'levies' });
  expect(shot.playRound().attacks).toEqual(['Cavalry missile levies 1-1']);
  expect(() => field(position).move({ Cavalry: 'c2' }).charge({ Cavalry: 'archers' })).toThrow('not asked');
});

test("W7: a defender's horse that is engaged and rides away in one round cannot charge", () => {
  const battle = field(`
    .        Infantry  .
    Archers  knights   .
    .        .         .
  `);
  battle.move({ Infantry: 'b2' }).move({ knights: 'a2' });
  expect(() => battle.charge({ knights: 'Archers' })).toThrow('not asked');
});
