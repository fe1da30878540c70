import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { mapOf } from '../games/galaxy/testing/scene.ts';
import { starbanner } from './testing/run.ts';

const folder = mkdtempSync(join(tmpdir(), 'starbanner-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the same seed gives the same results with any number of workers', async () => {
  const run = async (workers) => {
    const { json } = await starbanner(
      `simulate galaxy --bots normal,random --games 6 --seed s --workers ${workers} --json`,
    );
    return { ...json(), seconds: 0 };
  };
  const alone = await run(1);
  expect(alone).toMatchObject({ games: 6, finished: 6, draws: 0, winsByBot: [6, 0] });
  expect(await run(2)).toEqual(alone);
});

test('it takes a map file and house rules, and writes records that verify', async () => {
  const map = join(folder, 'my map.json');
  const out = join(folder, 'records');
  writeFileSync(map, `\ufeff${JSON.stringify(mapOf('A:capital B:agricultural C:capital', 'AB BC'))}`);
  const flags = '--games 2 --option style=simultaneous --option start.troops=4 --option roundLimit=none --json --out';
  const { actions } = (await starbanner(`simulate galaxy ${flags}`, out, '--option', `map=${map}`)).json();
  expect(readdirSync(out)).toEqual(['galaxy-1.json', 'galaxy-2.json']);
  const replays = await Promise.all(
    readdirSync(out).map((name) => starbanner('replay --verify --json', join(out, name))),
  );
  expect(replays.map(({ json }) => json().over)).toEqual([true, true]);
  expect(replays[0].json().actions + replays[1].json().actions).toBe(actions);
});

test.each([
  ['chess', 'no game "chess"'],
  ['galaxy --bots normal', 'from 2 to 6 seats'],
  ['galaxy --option style=fast', 'style'],
  ['galaxy --option style', 'NAME=VALUE'],
  ['galaxy --option map=missing.json', 'no such file'],
])('simulate %s fails with its cause', async (flags, cause) => {
  const { status, stdout, stderr } = await starbanner(`simulate ${flags}`);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('    at ');
});
