import { expect, test } from 'vitest';
import { changesIn, readHouseRules, settingsOf, STANDARD_SETTINGS } from './house-rules.ts';

const stored = { format: 1, name: 'Cheap ships', options: { roundLimit: 9, ships: { fighter: { price: 100 } } } };

test('house rules keep only what they change, and give back every figure', () => {
  const settings = settingsOf(readHouseRules(stored).value);
  expect(settings.ships).toEqual({ ...STANDARD_SETTINGS.ships, fighter: { price: 100, delay: 1, buildPoints: 1 } });
  expect(changesIn(settings)).toEqual(stored.options);
  expect(readHouseRules({ ...stored, options: settings }).value).toEqual(stored);
});

test('a figure that cannot be played is named', () => {
  const { refusal } = readHouseRules({ ...stored, options: { combat: { sides: 1 } } });
  expect(refusal.params.detail).toContain('options.combat.sides');
});
