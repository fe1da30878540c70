import { gzipSync } from 'node:zlib';
import { expect, test } from './testing/fixtures.ts';

/** A refusal's code marks a game's engine and its catalogue alike. */
const MARKS = {
  Galaxy: 'mustLeaveGarrison',
  'War Cards': 'shooterDidNotMove',
  Campaign: 'cannotFightAgain',
  zod: 'ZodError',
};

function watchScripts(page) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  return async () => {
    const bodies = await Promise.all(scripts);
    return {
      bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
      parts: Object.keys(MARKS).filter((part) => bodies.some((body) => body.includes(MARKS[part]))),
    };
  };
}

for (const game of ['Galaxy', 'War Cards']) {
  test(`the home page loads under 150 kB of compressed script and no game, and ${game} no other game`, async ({
    page,
  }) => {
    const loaded = watchScripts(page);
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(page.getByRole('link', { name: 'game-icons.net' })).toBeVisible();
    const home = await loaded();
    expect(home.bytes).toBeLessThan(150_000);
    expect(home.parts).toEqual([]);

    await page
      .getByRole('region', { name: game, exact: true })
      .getByRole('button', { name: /^Play against/ })
      .click();
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
    expect((await loaded()).parts).toEqual([game, 'zod']);
  });
}
