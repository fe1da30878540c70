import { expect, test } from 'vitest';
import { bot, human, Table, until } from './testing/client.ts';
import { host, scratchStore, stoppedClock } from './testing/host.ts';

async function timed(seats = [human, human], db = undefined) {
  const time = stoppedClock();
  const server = await host({ now: time.now, ...(db && { db }) });
  const table = await Table.open(server, { seats, clock: { seconds: 100 } });
  const left = async (at = table) => {
    const { deadlines, pausedAt } = (await at.get()).clock;
    return deadlines.map((deadline) => deadline && (deadline - (pausedAt ?? time.now())) / 1000);
  };
  return { time, server, table, left };
}

const botAt = (table, seat) => until(async () => (await table.get()).controls[seat].bot);

test('a clock runs through a turn, stops at its end, and starts afresh in the next round', async () => {
  const { time, table, left } = await timed();
  const page = await table.watch();
  time.pass(10);
  await table.act(1, { type: 'bid', amount: 1 });
  expect(await page.flush()).toEqual([]);
  await table.act(0, 'commit');
  expect(await left()).toEqual([null, 90]);
  await table.act(1, 'commit');
  expect(await left()).toEqual([null, 100]);
  time.pass(20);
  await table.act(1, 'step');
  expect(await left()).toEqual([null, 80]);
  await table.act(1, 'pass');
  expect(await left()).toEqual([100, 100]);
  await page.flush();
  expect(page.match).toEqual(await table.get());
});

test('taking a commit back gives no time back', async () => {
  const { time, table, left } = await timed();
  time.pass(60);
  await table.act(0, 'commit');
  await table.act(0, 'undo');
  expect(await left()).toEqual([40, 40]);
});

test('when time runs out a bot carries on from the draft, and the player can take the seat back', async () => {
  const { time, table, left } = await timed([human, human, bot()]);
  await table.act(0, { type: 'bid', amount: 42 });
  await table.act(1, 'commit');
  time.pass(100);
  await botAt(table, 0);
  expect(await table.settled()).toMatchObject({ waitingFor: [1], controls: [{ bot: 'normal' }, { bot: null }, {}] });
  const { log } = await table.get('/log', 0);
  expect(log.flatMap(({ events }) => events).filter(({ type }) => type === 'bid')).toMatchObject([{ amount: 42 }]);
  await table.act(0, 'takeBack');
  await table.act(1, 'pass');
  expect(await left()).toEqual([100, 100, null]);
});

test('a pause takes every player, holds the time, and ends at a word from one', async () => {
  const { time, table, left } = await timed([human, human, bot()]);
  const vote = async (seat, pause) => (await table.call('POST', '/pause', seat, { pause })).body.clock;
  expect(await vote(0, true)).toMatchObject({ pausedAt: null, pauseVotes: [0] });
  time.pass(30);
  expect(await vote(1, true)).toMatchObject({ pausedAt: time.now() });
  time.pass(10_000);
  expect(await left()).toEqual([70, 70, null]);
  expect(await vote(0, false)).toMatchObject({ pausedAt: null, pauseVotes: [] });
  expect(await left()).toEqual([70, 70, null]);
  await table.act(1, 'commit');
  time.pass(70);
  await botAt(table, 0);
  expect((await table.get()).controls[1].bot).toBeNull();
});

test('a clock survives a restart, which leaves a player time to come back', async () => {
  const db = scratchStore();
  const { time, server, table, left } = await timed([human, human], db);
  await server.close();
  time.pass(500);
  const restarted = await host({ db, now: time.now });
  const back = table.at(restarted);
  const dueAt = async () => (await restarted.database.db.selectFrom('matches').selectAll().executeTakeFirst()).due_at;
  await until(async () => (await dueAt()) === time.now() + 30_000);
  expect(await left(back)).toEqual([-400, -400]);
  await back.act(0, 'commit');
  time.pass(30);
  await botAt(back, 1);
  expect((await back.get()).controls[0].bot).toBeNull();
});

test('a match without a clock has nothing to pause', async () => {
  const table = await Table.open(await host());
  expect((await table.call('POST', '/pause', 0, { pause: true })).code).toBe('noClock');
});
