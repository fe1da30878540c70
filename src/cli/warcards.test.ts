import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { failureOf, runCli } from './testing/run-cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'starbanner-armies-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, units) {
  const file = join(folder, name);
  writeFileSync(file, Buffer.from(`\uFEFF${JSON.stringify({ units })}`, 'utf16le'));
  return file;
}

const north = saved('northern army.json', [
  { name: 'archers', count: 3 },
  { name: 'Knights', count: 2 },
]);

test('odds warcards gives the chances of one attack', async () => {
  const { json } = await runCli('odds warcards --attack 4 --defence 3 --json');
  expect(json()).toEqual({ miss: 2 / 9, fallBack: 1 / 9, hit: 4 / 9, rout: 1 / 9, destroyed: 1 / 9 });
});

test('army check lists the units, and warns on standard error', async () => {
  const { json, stderr } = await runCli('army check --json', north);
  expect(json()).toMatchObject({
    name: 'northern army',
    size: 5,
    points: 18,
    warnings: [expect.stringContaining('this one has 5')],
    units: [
      { name: 'Archers', count: 3, move: 2, defence: 2, melee: [2, 1], charge: [], missile: [4, 2] },
      { name: 'Knights', count: 2, move: 2, defence: 4, melee: [4, 3, 2], charge: [6, 4, 3], missile: [] },
    ],
  });
  expect(stderr).toContain('warning: ');
});

test('a bad army fails with its file and its cause, and no output', async () => {
  const { status, stdout, stderr } = await runCli('battle --json royalHost', saved('south.json', [{ name: 'Nights' }]));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .*south\.json: No catalogue unit is called "Nights"[^\n]*\n$/);
});

test('battle counts the wins and the losses, alike for one seed', async () => {
  const line = 'battle --runs 10 --seed s --terrain hills,Forest --json';
  const [first, again] = [await runCli(line, north, 'borderPatrol'), await runCli(line, north, 'borderPatrol')];
  const { runs, attackerWins, defenderWins, draws, chances, losses } = first.json();
  expect([runs, attackerWins + defenderWins + draws]).toEqual([10, 10]);
  expect(chances.attacker.chance).toBe(attackerWins / 10);
  expect(losses[0].units).toMatchObject([
    { name: 'Archers', count: 3 },
    { name: 'Knights', count: 2 },
  ]);
  expect(again.stdout).toBe(first.stdout);
});

test('simulate takes army files and ready-made names, and its records verify', async () => {
  const line = 'simulate warcards --bots normal,easy --games 2 --json --option';
  const { json } = await runCli(line, `armies=${north},dwarfHold`, '--out', folder);
  expect(json()).toMatchObject({ games: 2, finished: 2 });
  const replayed = await runCli('replay --verify --json', join(folder, 'warcards-1.json'));
  expect(replayed.json()).toMatchObject({ game: 'warcards', over: true, legalityChecked: true });
});

test('army export turns one army of a roster into CSV, which army check reads, and overwrites nothing', async () => {
  const [roster, out] = [join(folder, 'war.txt'), join(folder, 'south.csv')];
  writeFileSync(roster, 'Armée;Unité;Nombre\nNord;Archers;9\nSud;Piquiers;6\n', 'latin1');
  expect((await runCli('army export --out', out, `${roster}#Sud`)).status).toBe(0);
  expect(await failureOf('army export royalHost --out', out)).toContain('it already exists');
  expect((await runCli('army check --json', out)).json()).toMatchObject({
    name: 'Sud',
    size: 6,
    points: 12,
    warnings: [],
  });
});
