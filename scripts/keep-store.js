// Keeps a store of unfinished matches as a fixture, which every later release must open and finish.
// At each release: npx tsx scripts/keep-store.js VERSION [GAME...]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../src/server/server.ts';
import { backUp } from '../src/server/store/copy.ts';
import { TEST_CATALOGUE } from '../src/server/testing/catalogue.ts';
import { Table } from '../src/server/testing/client.ts';
import { STYLES } from '../src/server/testing/styles.ts';
import { fail, ROOT } from './run.js';

/** Enough for a snapshot, with entries after it. */
const ACTIONS = 60;

const [name, ...games] = process.argv.slice(2);
if (!name) fail('Name the fixture: npx tsx scripts/keep-store.js VERSION [GAME...]');

const folder = mkdtempSync(join(tmpdir(), 'starbanner-'));
const db = join(folder, 'store.db');
const server = await startServer({ db, port: 0, rates: null, catalogue: TEST_CATALOGUE });
try {
  const tables = [];
  for (const { game, options } of STYLES.filter((style) => games.length === 0 || games.includes(style.game.id))) {
    const table = await Table.open(server, { game: game.id, options });
    await table.play(ACTIONS);
    await table.call('POST', '/chat', 0, { text: 'Until tomorrow.' });
    if ((await table.get()).over) fail(`A match of ${game.id} ended too soon. Run this again.`);
    tables.push({ id: table.id, game: game.id, tokens: table.tokens });
  }
  await server.database.db.deleteFrom('settings').execute();
  await server.hall.hosting.store.setting('tables', () => JSON.stringify(tables));
  await backUp(db, join(ROOT, 'src/server/testing/fixtures', `${name}.db`));
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
