import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { fastDice, pick } from '../../core/dice.ts';
import { readRecord, verify } from '../../core/replay.ts';
import { bot, human, Table, until } from './client.ts';
import { spawnServer } from './server-process.ts';

const HUNG_UP = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE'];

/** Its clock runs fast, so that a dead server's leases are not waited out in full. */
const spawnHasty = (options) => spawnServer({ ...options, haste: 10, tickMs: 100 });

/**
 * Plays matches on several tables while servers are killed at random, and `postgres`, if given, crashes too. Then it
 * plays them out, and asserts that each record holds exactly the actions that were acknowledged, in order.
 */
export async function playThroughKills({
  db,
  servers: count,
  kills,
  styles,
  tables = 8,
  postgres,
  onKill,
  start = spawnHasty,
}) {
  const dice = fastDice('kills');
  const servers = [];
  while (servers.length < count) servers.push(await start({ db }));
  const tally = { kills: 0, databaseCrashes: 0, matches: 0, actions: 0, resent: 0 };
  let failure;

  /** As a page does: the same request again, on any server, until one answers it. */
  async function persist(request, onRetry) {
    while (!failure) {
      try {
        const reply = await request(pick(servers, dice));
        if (reply.status !== 503) return reply;
      } catch (error) {
        if (error.status !== 503 && !HUNG_UP.includes(error.code)) throw error;
      }
      onRetry?.();
      await sleep(50);
    }
    throw failure;
  }

  async function playSeat(table, seat) {
    const acknowledged = [];
    for (;;) {
      const { over, waitingFor, decision } = await persist((at) => table.at(at).get('/summary', seat));
      if (over) return acknowledged;
      const hint = waitingFor.includes(seat) && (await persist((at) => table.at(at).call('GET', '/hint', seat)));
      if (hint.status !== 200) {
        await sleep(25);
        continue;
      }
      const sent = { key: randomUUID(), decision };
      let again = false;
      const reply = await persist(
        (at) => table.at(at).send(seat, hint.body.action, sent),
        () => (again = true),
      );
      if (reply.code === 'staleDecision') continue;
      assert.equal(reply.status, 200, reply.text);
      acknowledged.push(hint.body.action);
      tally.actions++;
      tally.resent += Number(again);
    }
  }

  async function playMatch({ game, options }) {
    const seats = game.seats.max > 2 ? [human, human, bot()] : [human, bot()];
    const table = await persist((at) => Table.open(at, { game: game.id, options, seats, join: false }));
    for (const key of ['a', 'b'].slice(0, seats.length - 1)) await persist((at) => table.at(at).join(key, { key }));
    const acknowledged = await Promise.all(table.tokens.map((_, seat) => playSeat(table, seat)));
    const record = readRecord(await persist((at) => table.at(at).get('/record'))).value;
    assert.equal(verify(game, record).refusal, undefined);
    const stored = (seat) =>
      record.entries.filter((entry) => entry.seat === seat && !entry.auto).map(({ action }) => action);
    assert.deepEqual([...acknowledged.keys()].map(stored), acknowledged);
    tally.matches++;
  }

  async function keepPlaying(table) {
    do await playMatch(styles[table % styles.length]);
    while (tally.kills < kills);
  }

  async function keepKilling() {
    while (tally.kills < kills && !failure) {
      const mark = tally.actions + 10 + dice.roll(40);
      await until(() => tally.actions >= mark || failure);
      await sleep(dice.roll(10));
      if (postgres && tally.kills % 5 === 1) {
        await postgres.crash();
        await postgres.start();
        tally.databaseCrashes++;
      }
      const victim = dice.roll(count) - 1;
      await servers[victim].kill();
      servers[victim] = await start({ db });
      tally.kills++;
      onKill?.(tally);
    }
  }

  const tasks = [keepKilling(), ...Array.from({ length: tables }, (_, table) => keepPlaying(table))];
  await Promise.all(tasks.map((task) => task.catch((error) => (failure ??= error))));
  await Promise.all(servers.map((server) => server.kill()));
  if (failure) throw failure;
  return tally;
}
