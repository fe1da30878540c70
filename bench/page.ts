// How soon a click shows its effect, and how smoothly the chart pans, on a slowed processor. After `npm run build`:
// npx tsx bench/page.ts [SLOWDOWN=4] [TURNS=4] [galaxy|large|warcards]...
import { chromium } from '@playwright/test';
import { serve } from '../e2e/testing/server.ts';
import config from '../playwright.config.ts';
import { generateMap } from '../src/formats/map/generate.ts';
import { gesture } from './page/gesture.ts';
import { stopwatchOf } from './page/stopwatch.ts';
import { galaxyTurns, warCardsRounds } from './page/turns.ts';

const FRAMES = 120;
const TARGET_MS = 100;
const [slowdown = 4, turns = 4] = process.argv.slice(2, 4).map(Number);

const seats = (bots) => [{ kind: 'human' }, ...Array(bots).fill({ kind: 'bot', level: 'easy' })];
const MATCHES = {
  galaxy: () => ({ game: 'galaxy', seats: seats(2) }),
  large: () => ({
    game: 'galaxy',
    seats: seats(2),
    options: { map: generateMap({ seed: '1', planets: 250, capitals: 6 }) },
  }),
  warcards: () => ({ game: 'warcards', seats: seats(1) }),
};

const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]);

function rowOf(clicks) {
  const [times, cpu] = ['milliseconds', 'cpu'].map((figure) => clicks.map((click) => click[figure]));
  return {
    clicks: clicks.length,
    [`within ${TARGET_MS} ms`]: times.filter((time) => time <= TARGET_MS).length,
    'median ms': quantile(times, 0.5),
    'worst ms': quantile(times, 1),
    'median CPU ms': quantile(cpu, 0.5),
  };
}

async function measure(page, name) {
  const post = async (path, data) => (await page.request.post(path, { data, failOnStatusCode: true })).json();
  const data = MATCHES[name]();
  const { id, invite } = await post('/api/matches', data);
  const { token } = await post(`/api/matches/${id}/join`, { invite, name: 'Ada' });
  await page.goto(`/m/${id}#seat=${token}`);

  const { click, clicks, slowly } = await stopwatchOf(page, slowdown);
  await (data.game === 'galaxy' ? galaxyTurns : warCardsRounds)(page, click, turns);
  console.log(`${name}, slowed ${slowdown} times`);
  const kinds = [...clicks, ['all', [...clicks.values()].flat()]];
  console.table(Object.fromEntries(kinds.map(([kind, timed]) => [kind, rowOf(timed)])));
  if (data.game !== 'galaxy') return;

  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.waitForTimeout(4000);
  const { result: frames, cpu } = await slowly(() => page.evaluate(gesture, [false, FRAMES]));
  const [median, slow] = [0.5, 0.95].map((share) => quantile(frames, share));
  console.log(
    `A frame of panning: median ${median} ms, 95th percentile ${slow} ms, CPU ${(cpu / FRAMES).toFixed(1)} ms\n`,
  );
}

const [browser, server] = await Promise.all([chromium.launch(config.use.launchOptions), serve()]);
try {
  for (const name of process.argv.length > 4 ? process.argv.slice(4) : Object.keys(MATCHES)) {
    if (!(name in MATCHES))
      throw new Error(`No match is called ${name}. Choose from: ${Object.keys(MATCHES).join(', ')}.`);
    const page = await browser.newPage({ viewport: config.use.viewport, baseURL: server.origin });
    await measure(page, name);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
