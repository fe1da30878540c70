import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord, verify } from '../../core/replay.ts';
import { warCards } from './index.ts';

// If this fails after a change to the rules, raise the game's revision. The record itself is never made again.
test('a battle recorded under the first revision of the rules verifies, and ends as it did', () => {
  const file = readFileSync(new URL('./testing/fixtures/battle-1.json', import.meta.url), 'utf8');
  const { value, refusal } = verify(warCards, readRecord(JSON.parse(file)).value);
  expect(refusal).toBeUndefined();
  expect(value.legalityChecked).toBe(warCards.revision === 1);
  expect(value.match.outcome).toEqual({ winners: [0], rounds: 9 });
  const survivors = value.match.state.units.filter(({ fate }) => fate === 'fighting');
  expect(survivors.map(({ card, hits }) => [card.kind, hits])).toEqual([
    ['knights', 2],
    ['scouts', 0],
  ]);
});
