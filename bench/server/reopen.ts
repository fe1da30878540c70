// npx tsx bench/server/reopen.ts: what it costs to reopen a match for a page, against one ten times as long.
import { statSync } from 'node:fs';
import { botsOf } from '../../src/bots/registry.ts';
import { fastDice } from '../../src/core/dice.ts';
import { games } from '../../src/games/registry.ts';
import { History } from '../../src/server/matches/history.ts';
import { submit } from '../../src/server/matches/play.ts';
import { pageOf } from '../../src/server/matches/summary.ts';
import { startServer } from '../../src/server/server.ts';
import { human, Table } from '../../src/server/testing/client.ts';
import { percentile, withStore } from './stand.ts';

/** Both end as far past a snapshot as a match can. */
const LENGTHS = [349, 3499];
const RUNS = 300;

const game = games.find(({ seats }) => seats.max >= 4);

async function playedTo(server, length) {
  const { cache } = server;
  const table = await Table.open(server, { game: game.id, seats: [human, human, human, human] });
  const thinking = { dice: fastDice(length), effort: 1 };
  for (let seq = 1; seq < length; seq++) {
    const { match } = await cache.match(table.id).peek((held) => held);
    if (match.outcome) return playedTo(server, length);
    const [seat] = match.waitingFor;
    const action = botsOf(game.id).random.decide(match.view(seat), seat, thinking);
    await submit(cache, table.id, { token: table.tokens[seat], payer: 'bench' }, { key: String(seq), action });
  }
  return table.id;
}

await withStore('sqlite', async (db) => {
  const server = await startServer({ db, port: 0, rates: null });
  const { cache } = server;
  const ids = [];
  for (const length of LENGTHS) ids.push(await playedTo(server, length));

  const times = ids.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, id] of ids.entries()) {
      cache.match(id).unload();
      const start = performance.now();
      await cache
        .match(id)
        .read(async (held) =>
          JSON.stringify([pageOf(held, 0), await new History(cache.hosting.store, held, 0).before()]),
        );
      times[index].push(performance.now() - start);
    }
  }
  const entries = (await cache.hosting.store.list(100)).reduce((sum, { seq }) => sum + seq, 0);
  await server.close();

  const medians = times.map((runs) => percentile(runs, 0.5));
  for (const [index, length] of LENGTHS.entries())
    console.log(`${game.id}, ${length} entries: ${medians[index].toFixed(2)} ms`);
  console.log(
    `Ratio ${(medians[1] / medians[0]).toFixed(2)}. On disk, ${Math.round(statSync(db).size / entries)} bytes an entry.`,
  );
});
