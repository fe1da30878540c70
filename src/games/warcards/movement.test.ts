import { expect, test } from 'vitest';
import { field } from './testing/field.ts';

test('W5: a unit moves up to its move, along sides and never corners', () => {
  const battle = field(`
    Infantry  .  Archers
    .         .  .
    levies    .  .
  `);
  expect(battle.reach('Infantry')).toEqual(['a2', 'b1', 'reserve']);
  expect(battle.reach('Archers')).toEqual(['a1', 'b1', 'b2', 'c2', 'c3', 'reserve']);
  expect(() => battle.move({ Infantry: 'b2' })).toThrow('W5 outOfReach');
});

test('W5: a unit passes through friends, and stops at enemies', () => {
  const battle = field(`
    Archers  Infantry  .
    levies   .         .
    .        .         .
  `);
  expect(battle.reach('Archers')).toEqual(['a2', 'b1', 'b2', 'c1', 'reserve']);
});

test('W5: a routed enemy stops nobody, and meets nobody', () => {
  const battle = field(`
    Archers+Infantry  .  .
    levies!           .  .
    .                 .  pikemen
  `);
  expect(battle.move({ Archers: 'a3', Infantry: 'a2' }).engaged).toEqual([]);
});

test('W5: a unit moves once a round, and others may follow until the move is confirmed', () => {
  const battle = field(`
    Scouts  Infantry  .
    .       .         .
    .       .         levies
  `).move({ Scouts: 'a2' }, false);
  expect(() => battle.move({ Scouts: 'a3' })).toThrow('W5 alreadyMoved');
  expect(battle.choices().held).toMatchObject([{ unit: battle.id('Scouts'), refusal: { code: 'alreadyMoved' } }]);
  expect(battle.move({ Infantry: 'b2' }).state.step).toBe('defenderMoves');
});

test('W5: the stack limit binds where a move ends, but not on the way or in the reserve', () => {
  const position = `
    Archers  Infantry  .
    .        .         .
    .        .         levies
    [Pikemen]
  `;
  const battle = field(position, { stackLimit: 1 });
  expect(battle.reach('Archers')).toEqual(['a2', 'a3', 'b2', 'c1', 'reserve']);
  expect(() => battle.move({ Archers: 'b2', Infantry: 'b2' })).toThrow('W5 areaFull');
  expect(battle.move({ Archers: 'b1', Infantry: 'a1' }).at('Archers')).toBe('b1');
});

test("W5: only a side's own units in the battle take its orders", () => {
  const battle = field(`
    Archers  .  .
    .        .  .
    .        .  levies
  `).until('move', 0);
  const moving =
    (...units) =>
    () =>
      battle.act(0, { type: 'move', moves: units.map((unit) => ({ unit, to: 1 })), confirm: false });
  expect(moving(1)).toThrow('W5 notYourUnit');
  expect(moving(7)).toThrow('W5 notYourUnit');
  expect(moving(0, 0)).toThrow('W5 unitTwice');
  expect(moving()).toThrow('W5 nothingToDo');
});

test('W8: the reserve is one step from all of its line, and ends the move that enters it', () => {
  const battle = field(
    `
    Archers  .  .  .  .
    .        .  .  .  .
    levies   .  .  .  .
    [Infantry]
  `,
  );
  expect(battle.reach('Infantry')).toEqual(['a1', 'b1', 'c1', 'd1', 'e1']);
  expect(battle.reach('Archers')).not.toContain('e1');
});

test("W8: no unit enters the enemy's reserve", () => {
  const battle = field(`
    .       .  .
    .       .  .
    Scouts  .  levies
  `).until('move', 0);
  expect(() => battle.act(0, { type: 'move', moves: [{ unit: 0, to: 10 }], confirm: true })).toThrow('W8 enemyReserve');
});

test('W8: no attack goes into a reserve or comes out of one', () => {
  const position = `
    .         .        .
    .         .        .
    Archers1  levies   .
    [Archers2+infantry]
  `;
  expect(() => field(position).shoot({ Archers1: 'infantry' })).toThrow('W8 intoReserve');
  expect(() => field(position).shoot({ Archers2: 'levies' })).toThrow('W8 fromReserve');
});

test('W8: a unit that left the reserve can be driven back into it in the same round', () => {
  const battle = field(`
    Pikemen  levies  .
    .        .       .
    .        .       .
    [Infantry]
  `);
  battle.move({ Infantry: 'b1' }).draws('fallBack').melee({ Infantry: 'levies' }).retreat({ Infantry: 'reserve' });
  expect(battle.playRound().at('Infantry')).toBe('reserve');
});
