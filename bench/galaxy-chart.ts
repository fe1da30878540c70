// What a frame of the star chart costs Chromium, in a match on a generated map. After `npm run build`:
// npx tsx bench/galaxy-chart.ts [PLANETS]...
import { chromium } from '@playwright/test';
import { serve } from '../e2e/testing/server.ts';
import config from '../playwright.config.ts';
import { generateMap } from '../src/formats/map/generate.ts';
import { gesture } from './page/gesture.ts';

const FRAMES = 120;
const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, deviceScaleFactor: 2 },
};

const browser = await chromium.launch(config.projects.find(({ name }) => name === 'shell').use.launchOptions);
const session = await browser.newBrowserCDPSession();
const cpuMs = async () =>
  (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);

async function measure(page, zooming) {
  await page.waitForTimeout(4000);
  const before = await cpuMs();
  const times = await page.evaluate(gesture, [zooming, FRAMES]);
  const [cpu, median, slow] = [((await cpuMs()) - before) / FRAMES, times[FRAMES / 2], times[0.95 * FRAMES]];
  return `${cpu.toFixed(1)} ms of CPU a frame, median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`;
}

const server = await serve();
try {
  for (const planets of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [252]) {
    const buffer = Buffer.from(JSON.stringify(generateMap({ seed: '1', planets, capitals: 6 })));
    for (const [screen, options] of Object.entries(SCREENS)) {
      const page = await browser.newPage({ ...options, baseURL: server.origin });
      await page.goto('/new/galaxy');
      await page.locator('input[type=file]').setInputFiles({ name: 'map.json', mimeType: '', buffer });
      await page.getByRole('button', { name: 'Save', exact: true }).nth(1).waitFor();
      await page.getByRole('button', { name: 'Start the game' }).click();
      await page.getByRole('button', { name: /^Place 3 .* continue/ }).waitFor({ timeout: 120_000 });
      console.log(`${planets} planets, ${screen}, panning: ${await measure(page, false)}`);
      await page.getByRole('button', { name: 'Show the whole chart' }).click();
      console.log(`${planets} planets, ${screen}, zooming: ${await measure(page, true)}`);
      await page.close();
    }
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
