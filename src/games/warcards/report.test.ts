import { expect, test } from 'vitest';
import { afterAction } from './index.ts';
import { field } from './testing/field.ts';
import { reversal } from './testing/reversal.ts';

const battle = reversal();
const report = afterAction(battle.state, [{ type: 'match/handedOver' }, ...battle.events]);
const of = (name) => report.units[battle.id(name)];

test("the report gives each unit's fate and hits, and credits no friendly fire", () => {
  expect(of('Archers')).toMatchObject({ fate: 'fighting', hitsDealt: 3, kills: 1, loss: null });
  expect(of('Infantry1').hits).toBe(1);
  expect(of('knights').loss).toEqual({ round: 2, cause: 'attack', by: battle.id('Archers') });
  expect(of('pikemen').loss).toEqual({ round: 2, cause: 'abandoned', by: null });
  expect(of('scouts')).toMatchObject({ fate: 'escaped', hits: 1 });
  expect(report.sides[1]).toEqual({ size: 3, points: 10, lost: 2, pointsLost: 8 });
});

test('its turning points follow the strength of the armies', () => {
  expect(report.strength).toEqual([
    [1, 1],
    [6 / 8, 1],
    [5 / 8, 2 / 6],
  ]);
  expect(report.turningPoints).toEqual([
    { kind: 'firstLoss', round: 1, unit: battle.id('Levies'), by: battle.id('knights') },
    { kind: 'greatLoss', round: 2, unit: battle.id('knights'), by: battle.id('Archers') },
    { kind: 'greatestSwing', round: 2, side: 0 },
    { kind: 'leadTaken', round: 2, side: 0 },
  ]);
});

test('a battle without a blow has no turning point', () => {
  const { state, events } = field('Infantry . .\n. . .\n. . levies').stand(0, 'surrender');
  expect(afterAction(state, events)).toMatchObject({ turningPoints: [], sides: [{ lost: 1 }, { lost: 0 }] });
});
