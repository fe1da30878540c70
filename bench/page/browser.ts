import { chromium } from '@playwright/test';
import { serve } from '../../e2e/testing/server.ts';
import config from '../../playwright.config.ts';

const { launchOptions } = config.projects.find(({ name }) => name === 'shell').use;

/** Starts a server and a browser for `work`, and gives it a way to open a page in a new profile, with nothing cached. */
export async function browsing(work) {
  const [browser, server] = await Promise.all([chromium.launch(launchOptions), serve()]);
  async function inNewPage(visit) {
    const page = await browser.newPage({ viewport: config.use.viewport, baseURL: server.origin });
    return visit(page).finally(() => page.close());
  }
  try {
    await work(inNewPage);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

/** Makes a match on the server, and gives the address of its first seat. */
export async function seatIn(page, match) {
  const post = async (path, data) => (await page.request.post(path, { data, failOnStatusCode: true })).json();
  const { id, invite } = await post('/api/matches', match);
  const { token } = await post(`/api/matches/${id}/join`, { invite, name: 'Ada' });
  return `/m/${id}#seat=${token}`;
}
