import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMap, mapSchema } from '../../games/galaxy/map.ts';
import { mapText } from './write.ts';
import { gapsOf, TOUCHING } from './points.ts';
import { CONQUEST, DOMINATION, gridFile, read, refusalOf, repairsOf } from './testing/files.ts';

const { map } = read(DOMINATION).value;
const JSON_MAP = mapText(map);
const FORMATS = [
  ['domination', DOMINATION],
  ['conquest', CONQUEST],
  ['starbanner', JSON_MAP],
];

test('continents become sectors, armies credits, and borders lanes', () => {
  expect(map.name).toBe('Twin Rivers');
  expect(map.sectors).toEqual([
    { name: 'North Bank', bonus: 5000 },
    { name: 'South Bank', bonus: 2500 },
  ]);
  expect(map.planets.map(({ name, sector, x, y }) => `${name}, ${sector}, ${x} ${y}`)).toEqual([
    'Mill, North Bank, 0 0',
    'Old Ford, North Bank, 156 0',
    'Marsh, South Bank, 156 156',
    'Quay, South Bank, 0 156',
  ]);
  expect(map.lanes.join(' ')).toBe('Mill,Old Ford Mill,Quay Old Ford,Marsh Marsh,Quay');
});

describe.each(FORMATS)('a %s file', (format, text) => {
  test('is known by its content, and needs no repair', () => {
    expect(read(text).value).toMatchObject({ format, map });
    expect(repairsOf(text)).toEqual([]);
  });

  const accented = text.replaceAll('Marsh', 'Pré');
  test.each([
    ['Latin-1', Buffer.from(accented, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${accented}`, 'utf16le')],
    ['a byte-order mark and CRLF', `\ufeff${accented.replaceAll('\n', '\r\n')}`],
    ['CR alone', accented.replaceAll('\n', '\r')],
    ['indents, trailing spaces and blank lines', accented.replaceAll('\n', ' \t\n\n  ')],
    ['no last newline', accented.trimEnd()],
    ['a comment on top', `// by me\n${accented}`],
  ])('reads the same with %s', (_, file) => {
    expect(JSON.stringify(read(file).value.map)).toBe(JSON.stringify(map).replaceAll('Marsh', 'Pré'));
  });

  test('never throws, however it is mangled, and gives only maps that can be played', () => {
    const pieces = text.split(/(?<=[\s,=])/);
    const scraps = fc.oneof(
      fc.constantFrom(
        '',
        '\n',
        '0 ',
        '-1,',
        '1e999,',
        '999999999999999 ',
        '__proto__,',
        '[',
        '{',
        '_ ',
        '\0',
        ...pieces,
      ),
      fc.string({ unit: 'binary' }),
    );
    const edits = fc.array(fc.tuple(fc.nat(pieces.length - 1), scraps), { maxLength: 4 });
    const outcomes = new Set();
    fc.assert(
      fc.property(edits, (list) => {
        const file = list.reduce((all, [at, scrap]) => all.with(at, scrap), pieces).join('');
        const { ok, value } = read(file);
        outcomes.add(ok);
        if (ok) expect(checkMap(mapSchema.parse(value.map), 2)).toBeNull();
        expect(String(ok ? repairsOf(file) : refusalOf(file))).not.toMatch(/^(\d+: )?(warning\.)?[a-z]\w+$|{{\w+}}/);
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  });
});

test('no bytes make the reader throw', () => {
  const starts = fc.constantFrom('', '{', '[countries]\n', '[Territories]\na,b,');
  fc.assert(
    fc.property(starts, fc.uint8Array({ size: 'medium' }), (start, bytes) => {
      expect(read(Buffer.concat([Buffer.from(start), bytes])).ok).toBe(false);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['an empty file', ' \n', 'The file is empty.'],
  ['a letter', 'Dear all,', 'This is not a map.'],
  ['a zip', 'PK\x03\x04...', 'This is an archive.'],
  ['a picture', 'GIF89a', 'This is a picture.'],
  ['a huge file', Buffer.alloc(5 * 2 ** 20 + 1), 'at most 5 MB'],
  ['1,001 planets', gridFile(77, 13), '1004: A map can have at most 1,000 planets.'],
  ['endless lines', 'x\n'.repeat(25_001), '25001: A map file can have at most 25,000 lines.'],
  ['endless borders', `${DOMINATION}1${' 2'.repeat(40_000)}`, '22: A map can have at most 10,000 lanes.'],
  ['endless neighbours', CONQUEST.trim() + ',Mill'.repeat(40_000), '14: A map can have at most 10,000 lanes.'],
  ['deep JSON', `{"a":${'['.repeat(1e5)}`, '1: The JSON is nested more than 8 deep'],
  ['deep JSON in disguise', `{"a":${'[},'.repeat(6e4)}`, '1: The JSON'],
  ['endless JSON', `{"a":[${'1,'.repeat(2e5)}`, '1: The file holds more than a map can'],
])('%s is refused', (_, file, cause) => expect(refusalOf(file)).toContain(cause));

test('a flood of one repair is cut short and counted', () => {
  const repairs = repairsOf(`${DOMINATION}1${' 9'.repeat(130)}`);
  expect([repairs.length, repairs.at(-1)]).toEqual([101, '30 more repairs of these kinds were made.']);
});

describe('our JSON', () => {
  test.each([
    ['"Old Ford",', '"Old Ford"', '10: The JSON cannot be read at “"type"'],
    [/\]\n\}\n$/, '', '19: The JSON stops short.'],
    ['"format": 1', '"format": 2', '2: The map is in format 2, which needs a newer Starbanner.'],
    ['2500', '-1', '6: This is not a Galaxy map (sectors.1.bonus: '],
    ['"name":"Quay"', '"name":"Mill"', '12: The map uses the name Mill twice.'],
    ['"Marsh","Quay"', '"Marsh","Key"', '18: A lane leads to Key, which is not a planet of the map.'],
    [/capital/g, 'mining', '8: Each player needs a capital'],
  ])('with %s as %s is refused at its line', (from, to, cause) => {
    expect(refusalOf(JSON_MAP.replace(from, to))).toContain(cause);
  });

  test('may name a planet in another case', () => {
    const file = JSON_MAP.replace('"Marsh","Quay"', '"Marsh","QUAY "');
    expect([read(file).value.map, repairsOf(file)]).toEqual([map, ['“QUAY ” was taken to mean Quay.']]);
  });

  test('may have a trailing comma, a lane twice and no places', () => {
    const file = JSON_MAP.replace(/,"x":\d+,"y":\d+/g, '').replace('"lanes": [', '$&["Quay","Mill"],');
    expect(repairsOf(file.replace(/\]\n\}/, ',]}'))).toEqual([
      '1 lane was listed twice. It counts once.',
      'The file has no usable coordinates. The planets were laid out from their lanes.',
    ]);
    expect(Math.min(...gapsOf(read(file).value.map.planets))).toBeGreaterThan(TOUCHING);
  });
});
