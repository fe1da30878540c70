import { test as base, expect } from './fixtures.ts';

/** A name that the visitors' browsers take to loopback, and that they treat as insecure, as on a home network. */
export const HOME_NETWORK = 'starbanner.test';

/** `visitor()` starts one more browser, with nothing in common with the others. */
export const test = base.extend({
  visitor: async ({ playwright, launchOptions, baseURL }, use) => {
    const browsers = [];
    const faults = [];
    await use(async (options = {}) => {
      const args = [...launchOptions.args, `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, '--no-proxy-server'];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      browsers.push(browser);
      const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => faults.push(error.error().stack));
      return context.newPage();
    });
    for (const browser of browsers) await browser.close();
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
  await page.goto('/');
  await page.getByRole('region', { name: 'Galaxy' }).getByRole('link', { name: 'Play friends online' }).click();
  await page.getByLabel('Name in seat 1').fill('Ada');
  await more();
  await button(page, 'Create the game').click();
  return page.getByLabel('Invitation link').inputValue();
}
