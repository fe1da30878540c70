import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packer, unpacker } from './packing.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

function throughOneSocket(messages) {
  const [pack, unpack] = [packer(), unpacker()];
  return messages.map((message) => unpack(sent(pack(message))));
}

test('a shape is spelled once, and numbered from then on', () => {
  const pack = packer();
  expect(pack({ type: 'ack', key: 'a', version: 1 })).toEqual([['ack', 'key', 'version'], 'a', 1]);
  expect(pack({ seats: [3, 4], none: [], gone: undefined })).toEqual([[null, 'seats', 'none'], [0, 3, 4], []]);
  expect(pack({ type: 'ack', key: 'b', version: 2 })).toEqual([1, 'b', 2]);
});

test('any messages arrive as plain JSON would bring them', () => {
  const key = fc.constantFrom('type', 'a', 'b', '__proto__', '');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, undefined, true, 'a', 'type'),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie('tree')), { maxLength: 3 }).map(Object.fromEntries),
    ),
  }));
  const messages = fc.array(tree.map((line) => ({ line })));
  fc.assert(
    fc.property(messages, (all) => void expect(throughOneSocket(all)).toEqual(sent(all))),
    { seed: 1 },
  );
});

test('both ends stay in step past the limit of shapes', () => {
  const messages = Array.from({ length: 2400 }, (_, index) => ({ [`field${index % 1200}`]: index }));
  expect(throughOneSocket(messages)).toEqual(messages);
});
