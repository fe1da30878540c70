import { expect, test } from 'vitest';
import { withColumns } from './edits.ts';

const terrain = [
  { kind: 'hills', area: 6 },
  { kind: 'river', area: 12, toward: 7 },
  { kind: 'forest', area: 9 },
  'swamp',
];
const field = { columns: 5, stackLimit: null, terrain, castle: { level: 2, gate: 4 } };

test('a field that is widened and narrowed again is as it was', () => {
  expect(withColumns(withColumns(field, 6), 5)).toEqual(field);
});

test('what no longer fits is left for the defender to place', () => {
  expect(withColumns(field, 4)).toMatchObject({
    terrain: [{ kind: 'hills', area: 5 }, { kind: 'river', area: 10, toward: 6 }, 'swamp', 'forest'],
    castle: 2,
  });
});
