import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawKind, fastDice, shuffled } from './dice.ts';
import { commitmentTo, streamOf } from './stream.ts';

const seed = { secret: 'secret', nonces: ['one', 'two'] };
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

/** Pearson's statistic against equal chances for `kinds` results. */
function unevenness(results, kinds) {
  const counts = new Map();
  for (const result of results) counts.set(result, (counts.get(result) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = results.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** Six equal chances pass this 999 times in 1,000. */
const FAIR = 20.5;

test("the stream can be rebuilt from its description, here with Node's own ChaCha20", () => {
  const key = createHash('sha256').update('["secret","one","two"]').digest();
  const bytes = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(8 * 200));
  const expected = times(
    200,
    (i) =>
      Number((BigInt(bytes.readUInt32BE(8 * i) >>> 11) * 2n ** 32n + BigInt(bytes.readUInt32BE(8 * i + 4))) % 42n) + 1,
  );
  const stream = streamOf(seed);
  expect(times(200, (i) => stream(199 - i, 42)).reverse()).toEqual(expected);
  expect(commitmentTo('secret')).toBe(createHash('sha256').update('secret').digest('hex'));
});

test('both generators roll fair dice, and neighbouring seeds are unrelated', () => {
  const stream = streamOf(seed);
  const fast = fastDice(1);
  expect(
    unevenness(
      times(30_000, (i) => stream(i, 6)),
      6,
    ),
  ).toBeLessThan(FAIR);
  expect(
    unevenness(
      times(30_000, () => fast.roll(6)),
      6,
    ),
  ).toBeLessThan(FAIR);
  expect(
    unevenness(
      times(6_000, (i) => fastDice(i).roll(6)),
      6,
    ),
  ).toBeLessThan(FAIR);
});

test('a shuffle gives every order as often', () => {
  const dice = fastDice(2);
  expect(
    unevenness(
      times(6_000, () => shuffled([1, 2, 3], dice).join()),
      6,
    ),
  ).toBeLessThan(FAIR);
});

test('a draw takes each card of a pile once', () => {
  expect(times(5, (i) => drawKind([2, 0, 3], { roll: () => i + 1 }))).toEqual([0, 0, 2, 2, 2]);
});
