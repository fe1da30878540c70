import { expect, test } from 'vitest';
import { runCli } from './testing/run-cli.ts';

test("it gives one turn's accounts", async () => {
  const { json } = await runCli('ledger --capital 1 --troops 6 --json');
  expect(json()).toEqual({
    ...{ income: 10_000, reinforcements: 3, buildPoints: 0, food: 7_500, maintenance: 0, fuel: 0 },
    ...{ rebelTroops: 1, rebelShips: 0, groundedShips: 0, credits: 2_500 },
  });
});

test('it prints for a person, under a house rule too', async () => {
  const { stdout } = await runCli('ledger --capital 1 --troops 11 --option food.groupPrice=5000');
  expect(stdout).toMatch(/Food +-10,000 +troops that rebel: 1\n/);
});

test('G13: it says how many planets the rebels must leave empty', async () => {
  const { stdout } = await runCli('ledger --energy 8 --troops 9 --option food.groupPrice=1000000');
  expect(stdout).toContain('must leave empty: 8.');
  expect((await runCli('ledger --capital 1 --troops 6')).stdout).not.toContain('must leave empty');
});

test('a figure that is no count is refused by name', async () => {
  const { status, stdout, stderr } = await runCli('ledger --troops 2.5 --json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/--troops.*whole number/);
});
