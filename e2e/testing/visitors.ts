import { test as base, expect } from './fixtures.ts';

/** A name that the visitors' browsers take to loopback, and that they treat as insecure, as on a home network. */
export const HOME_NETWORK = 'starbanner.test';

/**
 * `visitor()` is one more person, who shares nothing with the others. With `ownBrowser`, which is dear, they start a
 * browser of their own, and it knows the home network's name.
 */
export const test = base.extend({
  visitor: async ({ playwright, browser, launchOptions, baseURL }, use) => {
    const args = [...launchOptions.args, `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, '--no-proxy-server'];
    const opened = [];
    const faults = [];
    await use(async ({ ownBrowser, ...options } = {}) => {
      const own = ownBrowser && (await playwright.chromium.launch({ ...launchOptions, args }));
      const context = await (own || browser).newContext({ baseURL, reducedMotion: 'reduce', ...options });
      opened.push(own || context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      return context.newPage();
    });
    for (const one of opened) await one.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit down').click();
}

/** Creates an online game of Galaxy for two, after `more` has had its say on the set-up screen. Gives the invitation. */
export async function invite(page, more = async () => {}) {
  await page.goto('/new/galaxy?online');
  await page.getByLabel('Name in seat 1').fill('Ada');
  await more();
  await button(page, 'Create the game').click();
  return page.getByLabel('Invitation link').inputValue();
}
