// What the home page weighs, how soon a click shows its effect, and how smoothly the chart pans, on a slowed processor.
// After `npm run build`: npx tsx bench/page.ts [SLOWDOWN=4] [TURNS=3] [galaxy|warcards|large|local-galaxy|local-warcards]...
import { gzipSync } from 'node:zlib';
import { generateMap } from '../src/formats/map/generate.ts';
import { browsing, seatIn } from './page/browser.ts';
import { gesture } from './page/gesture.ts';
import { stopwatchOf } from './page/stopwatch.ts';
import { galaxyTurns, warCardsRounds } from './page/turns.ts';

const FRAMES = 120;
const TARGET_MS = 100;
/** No turn begins after this long, which keeps a match under 150 s on a slow machine. */
const LAST_TURN_MS = 80_000;
const [slowdown = 4, turns = 3] = process.argv.slice(2, 4).map(Number);

const seats = (bots) => [{ kind: 'human' }, ...Array(bots).fill({ kind: 'bot', level: 'easy' })];
const MATCHES = {
  galaxy: () => ({ game: 'galaxy', seats: seats(2) }),
  large: () => ({
    game: 'galaxy',
    seats: seats(2),
    options: { map: generateMap({ seed: '1', planets: 250, capitals: 6 }) },
  }),
  warcards: () => ({ game: 'warcards', seats: seats(1) }),
  'local-galaxy': () => ({ game: 'galaxy', local: true }),
  'local-warcards': () => ({ game: 'warcards', local: true }),
};
const names = process.argv.length > 4 ? process.argv.slice(4) : Object.keys(MATCHES);
const unknown = names.find((name) => !(name in MATCHES));
if (unknown) throw new Error(`No match is called ${unknown}. Choose from: ${Object.keys(MATCHES).join(', ')}.`);

const ms = (values, share) =>
  `${Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))])} ms`;

function rowOf(clicks) {
  const summary = (times) =>
    `${ms(times, 0.5)}; ${ms(times, 0.95)}; ${times.filter((time) => time <= TARGET_MS).length}`;
  return {
    Clicks: clicks.length,
    [`First frame: median; 95th percentile; within ${TARGET_MS} ms`]: summary(clicks.map(({ first }) => first)),
    'Result: the same': summary(clicks.map(({ result }) => result)),
  };
}

function printTable(rows) {
  const heads = Object.keys(rows[0]);
  for (const cells of [heads, heads.map(() => '---'), ...rows.map(Object.values)])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

async function weighHome(page) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The home page loads ${(bytes / 1000).toFixed(1)} kB of script, with gzip.\n`);
}

async function pan(page, slowly) {
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.waitForTimeout(2000);
  const frames = await slowly(() => page.evaluate(gesture, [false, FRAMES]));
  return { 'Panning: median frame': ms(frames, 0.5), '95th percentile': ms(frames, 0.95) };
}

async function begin(page, { local, ...data }) {
  if (local) {
    await page.goto(`/new/${data.game}`);
    return page.getByRole('button', { name: 'Start the game' }).click();
  }
  await page.goto(await seatIn(page, data));
}

async function measure(page, name) {
  const data = MATCHES[name]();
  await begin(page, data);

  const { click, clicks, slowly } = await stopwatchOf(page, slowdown);
  const began = performance.now();
  let begun = 0;
  const beginsTurn = () => begun++ < turns && performance.now() - began < LAST_TURN_MS;
  await (data.game === 'galaxy' ? galaxyTurns : warCardsRounds)(page, click, beginsTurn);
  const panning =
    data.game === 'galaxy' ? await pan(page, slowly) : { 'Panning: median frame': '', '95th percentile': '' };
  console.log(`${name}, slowed ${slowdown} times, took ${Math.round((performance.now() - began) / 1000)} s`);
  printTable([...clicks].map(([kind, timed]) => ({ Click: kind, ...rowOf(timed) })));
  return { Match: `\`${name}\``, ...rowOf([...clicks.values()].flat()), ...panning };
}

await browsing(async (inNewPage) => {
  await inNewPage(weighHome);
  const rows = [];
  for (const name of names) rows.push(await inNewPage((page) => measure(page, name)));
  printTable(rows);
});
