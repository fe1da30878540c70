import { expect, test } from 'vitest';
import core from '../i18n/en/core.json' with { type: 'json' };
import server from '../i18n/en/server.json' with { type: 'json' };
import { STATUSES } from './refused.ts';

test("each of the server's refusals has a sentence, and each sentence a status", () => {
  expect(Object.keys({ ...core.refusal, ...server.refusal })).toEqual(expect.arrayContaining(Object.keys(STATUSES)));
  expect(Object.keys(STATUSES)).toEqual(expect.arrayContaining(Object.keys(server.refusal)));
});
