import { expect, test } from 'vitest';
import { z } from 'zod';
import { parse } from './parse.ts';

test('a refusal names the faulty field, and says plainly when it is missing', () => {
  const schema = z.object({ units: z.array(z.object({ name: z.string() })) });
  const detailOf = (unit) => parse(schema, { units: [unit] }, 'bad').refusal.params.detail;
  expect(detailOf({})).toBe('units.0.name: it is missing');
  expect(detailOf({ name: 3 })).toMatch(/^units.0.name: .*expected string/);
});
