import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { mapOf } from '../games/galaxy/testing/scene.ts';
import { failureOf, runCli } from './testing/run-cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'starbanner-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the same seed gives the same results with any number of workers', async () => {
  const run = async (workers) => {
    const { json } = await runCli(
      `simulate galaxy --bots normal,random --games 4 --seed s --workers ${workers} --json`,
    );
    return { ...json(), seconds: 0 };
  };
  const alone = await run(1);
  expect(alone).toMatchObject({ games: 4, finished: 4, draws: 0, winsByBot: [4, 0] });
  expect(Object.keys(alone).sort().join(' ')).toBe(
    'actions draws finished games intervalsByBot longestRounds medianRounds seconds winsByBot winsBySeat winsByStart',
  );
  expect(await run(2)).toEqual(alone);
});

test('it takes a map file and house rules, and writes records that verify', async () => {
  const map = join(folder, 'my map.json');
  const out = join(folder, 'records');
  writeFileSync(map, `\ufeff${JSON.stringify(mapOf('A:capital B:agricultural C:capital', 'AB BC'))}`);
  const flags = '--games 2 --option style=simultaneous --option start.troops=4 --option roundLimit=none --json --out';
  const { actions } = (await runCli(`simulate campaign ${flags}`, out, '--option', `map=${map}`)).json();
  expect(readdirSync(out)).toEqual(['campaign-1.json', 'campaign-2.json']);
  const replays = await Promise.all(readdirSync(out).map((name) => runCli('replay --verify --json', join(out, name))));
  expect(replays.map(({ json }) => json().over)).toEqual([true, true]);
  expect(replays[0].json().actions + replays[1].json().actions).toBe(actions);
});

test("a report plots wins by start, game length and the economy, and a map's names stay text in it", async () => {
  const [map, report] = ['odd.json', 'report.html'].map((name) => join(folder, name));
  writeFileSync(map, JSON.stringify(mapOf('A:capital:<script> B:agricultural:<script> C:capital:South', 'AB BC')));
  const { winsByStart, finished, draws } = (
    await runCli('simulate galaxy --games 8 --json --report', report, '--option', `map=${map}`)
  ).json();
  expect(Object.keys(winsByStart)).toEqual(['<script>', 'South']);
  expect(winsByStart['<script>'].wins + winsByStart.South.wins).toBe(finished - draws);
  const html = readFileSync(report, 'utf8');
  expect(html.match(/(?<=<h2>)[^:<]+/g)).toEqual([
    ...['Wins by bot', 'Wins by seat, in order of play', 'Wins by start', 'Games by their length'],
    ...['Income', 'Upkeep', 'Planets', 'Troops', 'Ships'],
  ]);
  expect(html).toContain('&#60;script&#62;');
  expect(html).not.toMatch(/<script|NaN|undefined/);
});

test.each([
  ['chess', 'no game "chess"'],
  ['galaxy --bots normal', 'from 2 to 6 seats'],
  ['warcards --bots easy,easy,easy', 'warcards has 2 seats'],
  ['galaxy --option style=fast', 'style'],
  [
    'galaxy --option roundlimit=3',
    'no option roundlimit. Choose among style, dice, ties, victory, roundLimit, start.*,',
  ],
  [
    'campaign --option ships.figther.price=1',
    'no option ships.figther. Choose among ships.fighter.*, ships.corvette.*,',
  ],
  ['galaxy --report no/such/folder.html', 'Cannot write no/such/folder.html: its folder does not exist'],
  ['galaxy --out package.json', 'Cannot make the folder package.json: a file has that name'],
  ['galaxy --option style', 'NAME=VALUE'],
  ['galaxy --option map=missing.json', 'no such file'],
])('simulate %s fails with its cause', async (flags, cause) => {
  expect(await failureOf(`simulate ${flags}`)).toContain(cause);
});
