import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

const text = '“Cœur d’été”;3\r\nPiquiers;2 €';
const utf16 = (string) => Buffer.from(string, 'utf16le');
const windows = Buffer.from('\x93C\x9cur d\x92\xe9t\xe9\x94;3\r\nPiquiers;2 \x80', 'latin1');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-8 with two marks', Buffer.from(`\uFEFF\uFEFF${text}`)],
  ['UTF-16 LE', utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 LE with no mark', utf16(text)],
  ['UTF-16 BE with no mark', utf16(text).swap16()],
  ['Windows-1252', windows],
  ["Windows-1252 after UTF-8's mark", Buffer.concat([Buffer.from('\uFEFF'), windows])],
])('%s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});
