// How long each screen of the page takes to open, and each long task to end, on a small input and a large one.
// After `npm run build`: npx tsx bench/page-screens.ts.
import { carelessRecord, upload } from '../e2e/testing/records.ts';
import { generateMap } from '../src/formats/map/generate.ts';
import { hostTimes } from './armies.ts';
import { browsing, seatIn } from './page/browser.ts';

const SCREENS = [
  ...['/', '/new/galaxy', '/new/warcards', '/learn/galaxy', '/learn/warcards', '/rules/campaign', '/scenarios'],
  ...['/maps', '/armies', '/print/galaxy', '/print/warcards', '/table/banker', '/table/referee', '/me'],
];

const map = generateMap({ seed: 'screens', planets: 420, capitals: 6 });
const GAMES: Record<string, [game: string, options: object]> = {
  'galaxy 42': ['galaxy', {}],
  'galaxy 420': ['galaxy', { map, roundLimit: 20 }],
  'campaign 42': ['campaign', {}],
  'warcards 12': ['warcards', {}],
  'warcards 120': ['warcards', { armies: [hostTimes(10)] }],
};

/** Gives the milliseconds of each step. */
const timed = (stepsOf) => async (page) => {
  page.setDefaultTimeout(180_000);
  const times = {};
  for (const [name, step] of Object.entries<() => Promise<unknown>>(await stepsOf(page))) {
    const start = performance.now();
    await step();
    times[name] = Math.round(performance.now() - start);
  }
  return times;
};

const opening = (path) => (page) => ({
  open: () => page.goto(path).then(() => page.locator('main :is(a, button)').first().waitFor()),
});

const playing =
  ([game, options]) =>
  async (page) => {
    const button = (name) => page.getByRole('button', { name, exact: true }).first();
    const seat = await seatIn(page, { game, options, seats: [{ kind: 'human' }, { kind: 'bot', level: 'easy' }] });
    const record = JSON.stringify(carelessRecord(game, options, () => false));
    return {
      'open a match': () => page.goto(seat).then(() => button('Suggest').click({ trial: true })),
      suggest: () =>
        button('Suggest')
          .click()
          .then(() => button('Play it').waitFor()),
      'check a record': async () => {
        await page.goto('/replay');
        await upload(page, record);
        await button('Review the game').waitFor();
      },
      'draw the chances': () =>
        button('Review the game')
          .click()
          .then(() => page.locator('polyline').first().waitFor({ state: 'attached' })),
      review: () => page.getByRole('progressbar').waitFor({ state: 'detached' }),
    };
  };

await browsing(async (inNewPage) => {
  const [screens, games] = [{}, {}];
  for (const path of SCREENS) screens[path] = await inNewPage(timed(opening(path)));
  console.table(screens);
  for (const [name, game] of Object.entries(GAMES)) games[name] = await inNewPage(timed(playing(game)));
  console.table(games);
});
