// How evenly the starts of a map win between normal bots: npx tsx bench/galaxy-maps.ts GAMES PLAYERS [SIZE or FILE]...
// A size is generated from seed 1. With no map it plays the standard one.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { generateMap, mostCapitals } from '../src/formats/map/generate.ts';
import { readMap } from '../src/formats/map/read.ts';
import { KNOWN_GALAXY } from '../src/games/galaxy/map.ts';
import { trials } from '../src/web/maps/balance.ts';
import { verdictOf } from '../src/web/maps/verdict.ts';

const [games, players] = process.argv.slice(2, 4).map(Number);
const maps = process.argv
  .slice(4)
  .map((name) =>
    /^\d+$/.test(name)
      ? generateMap({ seed: '1', planets: +name, capitals: mostCapitals(+name) })
      : readMap(readFileSync(name), basename(name)).value.map,
  );

const percent = (share) => `${(100 * share).toFixed(1)}%`;
for (const map of maps.length > 0 ? maps : [KNOWN_GALAXY]) {
  let balance;
  for (balance of trials(map, players)) if (balance.games === games) break;
  const shares = balance.starts.map((start) => start.wins / start.games);
  const margin = 1.96 * Math.sqrt(((1 - 1 / players) / players) * (shares.length / games / players));
  const uneven = balance.starts.filter((start) => verdictOf(start, players) !== 'even').length;
  console.log(
    `${map.name}, ${map.planets.length} planets: ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`,
    `± ${percent(margin)}, ${uneven} of ${shares.length} uneven, ${Math.round(balance.rounds / games)} rounds`,
  );
}
