import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../games/registry.ts';
import { bot, call, human, Table, until } from '../server/testing/client.ts';
import { host, scratch, scratchStore } from '../server/testing/host.ts';
import { failureOf, runCli, startCli } from './testing/run-cli.ts';

const game = games[0].id;

test('with no command it serves, prints its address, and stops cleanly on a signal', async () => {
  const db = join(scratch(), 'new folder', 'store.db');
  const { child, printed, ended } = startCli(['--port', '0'], { STARBANNER_DB: db });
  const origin = await until(() => /http:\/\/127\.0\.0\.1:\d+/.exec(printed.stdout)?.[0]);
  expect((await call(origin, 'GET', '/healthz')).status).toBe(200);
  const page = await (await Table.open({ origin }, { game })).watch();
  child.kill('SIGTERM');
  const { status, stderr } = await ended;
  expect([status, await page.closed, existsSync(db), existsSync(`${db}-wal`)]).toEqual([0, 1001, true, false]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['serving', 'stopped']);
});

test('a busy port gets a clear message', async () => {
  const { port } = new URL((await host()).origin);
  const { status, stderr } = await runCli('serve', '--port', port, '--db', scratchStore());
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`^error: Port ${port} is busy.*--port[^\\n]*\\n$`)),
  ]);
});

test.each([
  [['serve', '--port', 'eighty'], /whole number from 0 to 65535/],
  [['serve', '--host', '', '--db', ''], /--host.*Give an address/],
  [['srve'], /Did you mean serve/],
  [['matches', '--db', 'no-such-store.db'], /no-such-store.db: there is no such file/],
])('%j fails with its cause and no stack trace', async (args, cause) => {
  const { status, stdout, stderr } = await runCli(...args);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a proxy's address that is none is refused by its flag", async () => {
  expect(await failureOf('serve --port 0 --db :memory: --trust-proxy nginx')).toBe(
    '--trust-proxy has an invalid IP address: nginx.',
  );
});

test('while a server runs, its matches are listed, a forgotten seat gets a link, and a backup is made', async () => {
  const db = scratchStore();
  const server = await host({ db });
  const table = await Table.open(server, { game, seats: [bot(), human] });
  await table.settled();

  const listed = await runCli('matches', '--db', db, '--json');
  expect(JSON.parse(listed.stdout).matches).toMatchObject([{ id: table.id, game, over: false }]);
  expect(await failureOf('matches', table.id, '--db', db, '--seat', '0')).toContain('1 (Player 1)');

  const { stdout } = await runCli('matches', table.id, '--db', db, '--origin', `${server.origin}/`);
  const [address, token] = stdout.trim().split('#seat=');
  expect(address).toBe(`${server.origin}/m/${table.id}`);
  const found = Object.assign(table.at(server), { tokens: [undefined, token] });
  await found.act(1, { type: 'offerEnd', agree: false });
  expect((await table.get('', 1)).seat).toBe(1);

  const file = scratchStore();
  expect(JSON.parse((await runCli('backup', file, '--db', db, '--json')).stdout)).toMatchObject({ file, matches: 1 });
  expect((await runCli('copy', scratchStore(), '--db', file)).stdout).toContain('Matches: 1.');
});
