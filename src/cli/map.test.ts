import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CONQUEST } from '../formats/map/testing/files.ts';
import { failureOf, runCli } from './testing/run-cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'starbanner-map-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a .map file is checked, converted and played', async () => {
  const [file, out] = ['rivers.map', 'rivers.json'].map((name) => join(folder, name));
  writeFileSync(file, CONQUEST.replace('Old Ford,Quay', 'Old Ford'));
  const checked = await runCli('map check --json', file, '--out', out);
  const repair = 'Line 14: Quay led to Mill, but not back. The lane now runs both ways.';
  expect(checked.json()).toMatchObject({ planets: 4, sectors: 2, lanes: 4, warnings: [repair, expect.any(String)] });
  expect(checked.stderr).toContain(repair);
  expect((await runCli('map check', out)).stdout).toBe(
    'Rivers: 4 planets, 2 sectors, 4 lanes, 2 capitals, 0 warnings\n',
  );
  expect((await runCli('simulate galaxy --games 1 --json --option', `map=${file}`)).json().finished).toBe(1);
});

test('--out never writes over a file', async () => {
  const file = join(folder, 'mine.map');
  writeFileSync(file, CONQUEST);
  expect(await failureOf('map generate --out', file)).toBe(`Cannot write ${file}: it already exists.`);
  expect(readFileSync(file, 'utf8')).toBe(CONQUEST);
});

test('a map that cannot be played fails with its line and its cause', async () => {
  const file = join(folder, 'isle.map');
  writeFileSync(file, `${CONQUEST}Isle,5,50,North Bank`);
  expect(await runCli('map check --json', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `error: ${file}: Line 15: The map is in pieces: no lanes lead from Mill to Isle.\n`,
  });
});

test('generate prints a map of the size asked for', async () => {
  expect(JSON.parse((await runCli('map generate --planets 20 --seed x')).stdout).planets.length).toBe(20);
  expect(await failureOf('map generate --planets 9 --capitals 4')).toContain('room for 3 capitals');
});
