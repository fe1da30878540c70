// npx tsx bench/server/kills.ts [--store sqlite|postgres] [--kills 101]: exits 1 if an action is lost or doubled.
import { parseArgs } from 'node:util';
import { buildIfStale } from '../../scripts/compile.js';
import { playThroughKills } from '../../src/server/testing/kills.ts';
import { REAL_STYLES } from '../../src/server/testing/styles.ts';
import { serveBuilt, withStore } from './stand.ts';

const { values } = parseArgs({
  options: { store: { type: 'string', default: 'sqlite' }, kills: { type: 'string', default: '101' } },
});
const kills = Number(values.kills);
const onKill = (tally) => tally.kills % 10 === 0 && console.error(`${tally.kills} of ${kills} kills`);

buildIfStale();
const tally = await withStore(values.store, (db, postgres) =>
  playThroughKills({ db, postgres, servers: postgres ? 2 : 1, kills, styles: REAL_STYLES, start: serveBuilt, onKill }),
);
console.log('No acknowledged action was lost or doubled, and every match finished.', tally);
