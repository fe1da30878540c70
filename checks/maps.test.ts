import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { botSeats, playBout } from '../src/bots/arena.ts';
import { galaxyBots } from '../src/bots/galaxy/bots.ts';
import { resolveRules } from '../src/core/match.ts';
import { gapsOf, TOUCHING } from '../src/formats/map/points.ts';
import { readMap } from '../src/formats/map/read.ts';
import { galaxy } from '../src/games/galaxy/galaxy.ts';
import { chartOf } from '../src/games/galaxy/map.ts';

const bytesOf = (file) => readFileSync(new URL(`../../shared/maps/${file}`, import.meta.url));

const [header, ...lines] = String(bytesOf('expected.tsv'))
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const rows = lines.map((cells) => Object.fromEntries(header.map((column, i) => [column, cells[i]])));

/** The warnings that each tag of expected.tsv calls for, one for each case that it counts. */
const WARNED = {
  'one-way': 'oneWay',
  'self-link': 'selfBorder',
  'repeated-neighbour': 'repeatedBorder',
  'unknown-neighbour': 'unknownNeighbour',
};

describe.each(rows)('$file', ({ file, territories, continents, lanes, quirks }) => {
  const read = (bytes = bytesOf(file)) => readMap(bytes, file).value;

  test('has its counts, six capitals, room for each planet, and a warning for each repair', () => {
    const { map, format, warnings } = read();
    expect(file).toMatch(format);
    expect([map.planets.length, map.sectors.length, map.lanes.length]).toEqual([+territories, +continents, +lanes]);
    expect(chartOf(map).capitals.length).toBeGreaterThanOrEqual(6);
    expect(Math.min(...gapsOf(map.planets))).toBeGreaterThan(TOUCHING);
    const counts = Object.fromEntries(quirks.split(',').map((tag) => tag.split('=')));
    for (const [tag, code] of Object.entries(WARNED))
      expect(warnings.filter((warning) => warning.code === code).length, tag).toBe(+(counts[tag] ?? 0));
    // This tag counts names, however often each is repeated.
    const renamed = warnings.filter(({ code }) => code === 'renamed').map(({ params }) => params.name);
    expect(new Set(renamed).size).toBe(+(counts['duplicate-names'] ?? 0));
  });

  test('reads the same when saved another way', () => {
    const text = bytesOf(file).toString('latin1');
    const { map } = read();
    expect(read(Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`)).map).toEqual(map);
    expect(read(Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r')}`, 'utf16le')).map).toEqual(map);
  });

  test.each([2, 6])('plays to the end between %i bots', { timeout: 300_000 }, (players) => {
    const levels = Array(players).fill('normal');
    const rules = resolveRules(galaxy, botSeats(levels), { map: read().map }).value;
    const { state } = playBout({ game: galaxy, bots: galaxyBots, rules, levels, seed: file });
    expect(state.board.ending?.by).toBe('conquest');
  });
});
