import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readRecord, verify } from '../../core/replay.ts';
import { galaxy } from './galaxy.ts';

// Never make these again. If one fails, a rule has changed, and `revision` must rise.
test.each([
  ['turns', 17],
  ['simultaneous', 18],
])('a whole game recorded in %s style still verifies, to the same end', (style, rounds) => {
  const text = gunzipSync(readFileSync(new URL(`fixtures/${style}.json.gz`, import.meta.url)));
  const { value, refusal } = verify(galaxy, readRecord(JSON.parse(text)).value);
  expect(refusal).toBeUndefined();
  expect(value.match.outcome).toMatchObject({ winners: [0], rounds });
});
