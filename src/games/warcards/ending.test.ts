import { expect, test } from 'vitest';
import { tableOf } from '../../core/game.ts';
import { warCards } from './game.ts';
import { field } from './testing/field.ts';

const beaten = (winners, fugitives) =>
  field(`
    .  ${winners}  .
    .  .           .
    .  pikemen     .
    [${fugitives}]
  `);

test('W21: on a withdrawal the reserve escapes, routed or not, and all others are destroyed', () => {
  const battle = beaten('Infantry', 'archers+levies!').draws('swords').stand(1, 'withdraw');
  expect(battle.escaped).toEqual(['archers', 'levies']);
  expect(battle.destroyed).toEqual(['pikemen']);
  expect(battle.state.ending).toEqual({ winner: 0, reason: 'withdrawal' });
});

test("W21: the pursuit kills one fugitive, of the loser's choice, for each mounted unit more", () => {
  const battle = beaten('Knights+Cavalry+WolfRiders', 'cavalry+archers+levies').stand(1, 'withdraw');
  expect(() => battle.pursue(0, 3)).toThrow('W21 pursuitTooLong');
  battle.pursue(0, 2);
  expect(() => battle.sacrifice('levies')).toThrow('W21 mustGiveUp');
  expect(() => battle.sacrifice('levies', 'pikemen')).toThrow('W21 unitGone');
  expect(battle.sacrifice('levies', 'cavalry').escaped).toEqual(['archers']);
});

test('W21: routed horse does not pursue, and the winner may spare the fugitives', () => {
  const battle = beaten('Knights+WolfRiders!', 'archers+levies').stand(1, 'withdraw');
  expect(battle.choices().most).toBe(1);
  expect(battle.pursue(0, 0).escaped).toEqual(['archers', 'levies']);
});

test('W21: the loser is not asked when the pursuit kills everyone', () => {
  const battle = beaten('Knights+Cavalry', 'archers').stand(1, 'withdraw').pursue(0, 1);
  expect(battle.destroyed).toEqual(['pikemen', 'archers']);
  expect(battle.state.ending.winner).toBe(0);
});

test('W21: a surrendered army is captured alive, and the attacker decides first', () => {
  const battle = beaten('Knights', 'archers').stand(0, 'surrender');
  expect(battle.state.units.map(({ fate }) => fate)).toEqual(['captured', 'fighting', 'fighting']);
  expect(battle.state.ending).toEqual({ winner: 1, reason: 'surrender' });
  expect(battle.asked.filter((decision) => decision === 'stand')).toHaveLength(1);
});

test.each([
  [['destroyed', 'miss'], 0],
  [['miss', 'destroyed'], 1],
  [['destroyed', 'destroyed'], null],
])('W22: a side with no units has lost, and two such sides draw: %s', (draws, winner) => {
  const battle = field('. . .\n. Infantry*+pikemen* .\n. . .').draws(...draws);
  battle.melee({ Infantry: 'pikemen' }).melee({ pikemen: 'Infantry' });
  expect(battle.state.ending).toEqual({ winner, reason: 'annihilation' });
});

test('W22: a side that is all in reserve must withdraw, routed or not, and is pursued', () => {
  const battle = beaten('Cavalry', 'archers').move({ pikemen: 'reserve' }).pursue(0, 1).sacrifice('archers');
  expect(battle.state.ending).toEqual({ winner: 0, reason: 'allInReserve' });
  expect(battle.asked).not.toContain('stand');
});

test('W22: if both are, the attacker leaves, unpursued', () => {
  const battle = beaten('Infantry', 'knights').move({ Infantry: 'reserve' }).move({ pikemen: 'reserve' });
  expect(battle.state.ending).toEqual({ winner: 1, reason: 'bothInReserve' });
  expect(battle.escaped).toEqual(['Infantry']);
});

function playOut(battle) {
  while (!battle.state.ending) battle.nextRound();
  return { ...battle.state.ending, round: battle.state.round };
}

test.each([
  ['Infantry . .\n. . .\n. . levies', null, 'stalemate'],
  ['. . .\nInfantry . levies\n. . .', null, 'stalemate'],
  ['. . .\nInfantry . .\n. . levies', 0, 'yieldedField'],
  ['Infantry . levies\n. . .\n. . .', 1, 'yieldedField'],
])('W22: after ten quiet rounds, a side wins only if it alone is beyond its line: %j', (position, winner, reason) => {
  expect(playOut(field(position))).toEqual({ winner, reason, round: 10 });
});

test('W22: a hit starts the count again', () => {
  const battle = field('. . .\nArchers levies .\n. . .').nextRound().draws('hit').shoot({ Archers: 'levies' });
  expect(playOut(battle).round).toBe(12);
});

function agree({ state }) {
  warCards.adjudicate(tableOf(warCards, state, null));
  return state.ending;
}

test.each([
  ['Infantry . .\n. . .\nlevies levies levies', 1],
  ['Knights . .\n. . .\n. . levies', 0],
  ['Infantry . .\n. . .\n. . levies', null],
])('W21: an agreed end goes to the side that can take more hits: %j', (position, winner) => {
  expect(agree(field(position))).toEqual({ winner, reason: 'agreement' });
});

test('W21: an agreed end does not take back a withdrawal, nor spare it the pursuit', () => {
  const battle = beaten('Cavalry', 'archers+levies+infantry').stand(1, 'withdraw');
  expect(agree(battle)).toEqual({ winner: 0, reason: 'withdrawal' });
  expect(battle.escaped).toEqual(['archers', 'infantry']);
});
