import { expect, test } from 'vitest';
import { runCli } from './testing/run-cli.ts';

test('it gives the exact chance, with ships and options', async () => {
  const flags = '--attack 5 --defend 5 --attack-ships corvette --defend-ships Destroyer --dice classic --json';
  expect((await runCli(`odds galaxy ${flags}`)).json().conquest).toBeCloseTo(0.527841, 6);
});

test('an unknown ship is refused by name', async () => {
  const { status, stderr } = await runCli('odds galaxy --attack 1 --defend 1 --attack-ships fighter,cruiser');
  expect(status).toBe(1);
  expect(stderr).toContain('"cruiser" is not one of fighter, corvette, destroyer');
});
