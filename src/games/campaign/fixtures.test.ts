import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readRecord, verify } from '../../core/replay.ts';
import { campaign } from './index.ts';

// Never make these again. If one fails, a rule has changed, and `revision` must rise.
test.each([
  ['turns', { winners: [2], rounds: 12 }, 4],
  ['simultaneous', { winners: [0], rounds: 15 }, 6],
])('a whole campaign recorded in %s style still verifies, to the same end', (style, outcome, battles) => {
  const text = gunzipSync(readFileSync(new URL(`fixtures/${style}.json.gz`, import.meta.url)));
  const { value, refusal } = verify(campaign, readRecord(JSON.parse(text)).value);
  expect(refusal).toBeUndefined();
  expect(value.match).toMatchObject({ outcome, state: { battles } });
});
