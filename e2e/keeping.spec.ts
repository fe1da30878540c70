import { choose, expect, expectAccessible, PHONE, startInstantly } from './testing/fixtures.ts';
import { GalaxyPlayer } from './testing/galaxy-player.ts';
import { TINY_MAP, tinyMatch } from './testing/tiny-galaxy.ts';
import { button, HOME_NETWORK, invite, sitDown, test } from './testing/visitors.ts';

/** The first player holds home and North. The second has marched on both, and is about to attack. */
async function beforeTwoBattles(request, game, mode = 'ask') {
  const { id, links, homes } = await tinyMatch(
    request,
    { start: { troops: 12 }, food: { groupPrice: 0 }, standingOrders: { mode } },
    game,
  );
  const [ours, theirs, north] = [...homes, 'North'].map((name) =>
    TINY_MAP.planets.findIndex((one) => one.name === name),
  );
  const march = (from, ...targets) => ({ type: 'move', marches: targets.map((to) => ({ from, to, troops: 7 })) });
  const done = { type: 'done' };
  const turns = [
    [{ type: 'place', planet: ours, troops: 3 }, march(ours, north), done, done],
    [{ type: 'place', planet: theirs, troops: 3 }, march(theirs, ours, north), done],
  ];
  for (const [player, actions] of turns.entries()) {
    const headers = { authorization: `Bearer ${links[player].split('=')[1]}` };
    for (const action of actions) {
      const data = { key: crypto.randomUUID(), action };
      await request.post(`/api/matches/${id}/actions`, { headers, data, failOnStatusCode: true });
    }
  }
  return { id, links };
}

test("over plain HTTP, cookies alone bring back a seat and the host's powers; a late guest is told", async ({
  visitor,
  baseURL,
}) => {
  const origin = baseURL.replace('127.0.0.1', HOME_NETWORK);
  const page = await visitor({ ownBrowser: true, baseURL: origin });
  const link = await invite(page);
  await expect.poll(async () => (await page.context().cookies())[0]?.value.split('.').length).toBe(4);
  expect(await page.evaluate(() => (localStorage.clear(), [isSecureContext, document.cookie]))).toEqual([false, '']);
  await page.goto('/');
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ada' })).toContainText('You');

  const guest = await visitor(PHONE);
  await guest.goto('/');
  await guest.getByLabel('Paste a link').fill(`Join me: ${link.replace(origin, baseURL)}.`);
  await button(guest, 'Go there').click();
  await expect(button(guest, 'Sit down')).toBeVisible();
  await button(page, 'Give to a bot').click();
  await expect(guest.getByText('The table was full before you sat down')).toBeVisible();
});

test('what was missed is still on offer after a reload, and after the seat is taken back', async ({
  page,
  visitor,
}) => {
  const guest = await visitor();
  await sitDown(guest, await invite(page), 'Bo');
  await expect(guest.getByRole('list', { name: 'Players' })).toContainText('You');
  await guest.goto('/');
  await button(page, 'Players and links').click();
  await button(page, 'Give to a bot').click();
  await page
    .getByRole('dialog', { name: /^Give the seat/ })
    .getByRole('button', { name: 'Give to a bot' })
    .click();
  await expect(page.getByText('A bot stands in')).toBeVisible();

  await guest.getByRole('link', { name: 'Resume' }).click();
  await expect(button(guest, 'Watch what happened')).toBeVisible();
  await guest.reload();
  await button(guest, 'Take my seat back').click();
  await expect(button(guest, 'Take my seat back')).toBeHidden();
  await expect(button(guest, 'Watch what happened')).toBeVisible();
  await guest.getByRole('tab', { name: 'Log' }).click();
  await expect(guest.getByRole('tabpanel')).toContainText('The clock or the host gave the seat of Bo to a bot.');
});

test('two tabs keep a draft each and both saves, and one file takes it all to a browser that is full', async ({
  page,
  context,
  otherPage,
}, testInfo) => {
  await page.goto('/armies');
  await button(page, 'Recruit Archers').click();
  await page.getByLabel("The army's name").fill('Vale');
  await button(page, 'Save').click();
  const tab = await context.newPage();
  await tab.goto('/armies');
  await button(tab, 'Recruit Knights').click();
  await button(page, 'Recruit Levies').click();
  await tab.reload();
  await expect(button(tab, 'Dismiss Knights')).toBeVisible();
  await expect(tab.getByText('Unsaved work from elsewhere: Vale')).toBeVisible();
  await button(page, 'Save').click();
  await button(tab, 'Save').click();
  await expect(tab.getByRole('alert')).toContainText('Saved as Vale 2.');

  await page.goto('/');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download everything').click()]);
  await download.saveAs(testInfo.outputPath('backup.json'));
  await otherPage.goto('/');
  await otherPage.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const [chooser] = await Promise.all([
    otherPage.waitForEvent('filechooser'),
    button(otherPage, 'Add from a backup').click(),
  ]);
  await chooser.setFiles(testInfo.outputPath('backup.json'));
  await expect(otherPage.getByRole('alert')).toContainText('storage is full or turned off');
  await expectAccessible(otherPage);
  await otherPage.getByRole('link', { name: /^Armies/ }).click();
  await otherPage.getByRole('button', { name: 'My armies' }).click();
  await expect(otherPage.getByRole('button', { name: /^Vale/ })).toHaveCount(2);
});

test('a set-up names the field that it refuses, quotes its prices in the rulebook, and outlasts a reload', async ({
  page,
}) => {
  await page.goto('/new/campaign');
  await page.getByLabel('Name in seat 1').fill('Ada');
  await choose(page, 'Style of play', 'Simultaneous');
  await page.getByText('Prices and figures').click();
  const price = page.getByRole('group', { name: 'Fighter' }).getByLabel('Price');
  await price.fill('0');
  await page.reload();
  await expect(page.getByLabel('Name in seat 1')).toHaveValue('Ada');
  await expect(page.getByRole('radio', { name: 'Simultaneous' })).toBeChecked();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('alert')).toHaveText('Ships › Fighter › Price: at least 1.');
  for (const part of [page.getByRole('alert'), price]) await expect(part).toBeInViewport();
  await price.fill('12345');
  await page.getByRole('link', { name: 'Rule G4' }).click();
  await expect(page.getByRole('dialog')).toContainText('12,345');

  for (const [path, army] of [
    ['/new/warcards', /^Attack/],
    ['/print/warcards', /^Attack/],
  ]) {
    await page.goto(path);
    const select = page.getByRole('combobox', { name: army });
    const chosen = await select.selectOption({ index: 2 });
    await page.reload();
    await expect(select).toHaveValue(chosen[0]);
  }
});

test('on one screen, "Fight both battles" goes on after the defender has answered', async ({ page, request }) => {
  const { id, links } = await beforeTwoBattles(request, 'galaxy');
  await startInstantly(page);
  const player = new GalaxyPlayer(page);
  for (const link of links) {
    await page.goto('/');
    await page.goto(link);
    await page.waitForURL(`/m/${id}`);
  }
  await player.playUntil(/^Battle for/);
  await button(page, 'Fight both battles').click();
  const hold = button(page, 'Hold to the end');
  const lift = page.getByRole('button', { name: /^I am / });
  // A defender who loses the first planet has nowhere to retreat from the second, and is asked only once.
  let answers = 0;
  await expect(async () => {
    if (await lift.isVisible()) await lift.click({ timeout: 2000 });
    else if (await hold.isVisible()) {
      await player.press(hold);
      answers++;
    }
    const { view } = await (await request.get(`/api/matches/${id}`)).json();
    expect(view.board.attacks).toEqual([]);
  }).toPass({ intervals: [200], timeout: 60_000 });
  expect(answers).toBeGreaterThan(0);
});

test('a muster built by hand outlasts a look at the chart, and a reload', async ({ page, request }) => {
  const { links } = await beforeTwoBattles(request, 'campaign', 'hold');
  await startInstantly(page);
  await page.goto(links[1]);
  await button(page, 'Fight').click();
  const headers = { authorization: `Bearer ${links[0].split('=')[1]}` };
  const path = `/api/matches/${/\/m\/(\w+)/.exec(links[0])[1]}/actions`;
  const data = { key: 'delegate', action: { type: 'delegate' } };
  await expect.poll(async () => (await request.post(path, { headers, data })).status()).toBe(200);
  await page.getByLabel('Ready musters').selectOption('Start from militia');
  await button(page, 'Walkers: more').click();
  const muster = page.getByRole('status').filter({ hasText: /Militia ×6.*Walkers ×1/ });
  await page.getByRole('button', { name: /chart/i }).click();
  await page.getByRole('button', { name: /^Back to the/ }).click();
  await expect(muster).toBeVisible();
  await page.reload();
  await expect(muster).toBeVisible();
});

test('a seat whose reply was lost is on the home page', async ({ page, visitor }) => {
  const guest = await visitor();
  await guest.route('**/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await sitDown(guest, await invite(page), 'Bo');
  await expect(button(page, 'Menu')).toBeVisible();
  await guest.goto('/');
  await guest.getByRole('link', { name: 'Resume' }).click();
  await expect(guest.getByRole('list', { name: 'Players' }).getByRole('button', { name: /^Bo You/ })).toBeVisible();
});

test.describe('on an evening in Brazil', () => {
  test.use({ timezoneId: 'America/Sao_Paulo' });

  test("a backup is named for the player's own day", async ({ page }) => {
    await page.clock.setFixedTime('2030-05-02T01:00:00Z');
    await page.goto('/armies');
    await button(page, 'Recruit Knights').click();
    await button(page, 'Save').click();
    await page.goto('/');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download everything').click()]);
    expect(download.suggestedFilename()).toBe('starbanner-2030-05-01.json');
  });
});
