import { choose, expect, expectAccessible, PHONE, startInstantly } from './testing/fixtures.ts';
import { GalaxyPlayer, RESULT } from './testing/galaxy-player.ts';
import { button, HOME_NETWORK, invite, sitDown, test } from './testing/visitors.ts';

const row = (page, name) => page.getByRole('listitem').filter({ hasText: new RegExp(`^${name.replace(/\W/g, '.')}`) });
const connected = (page) => expect(page.getByRole('status').filter({ hasText: 'Connected' })).toBeAttached();

test('three browsers finish a simultaneous match, one going offline and one on an insecure origin', async ({
  page,
  visitor,
}) => {
  const pages = [page, await visitor({ ownBrowser: true }), await visitor({ ownBrowser: true })];
  const [, flaky, insecure] = pages;
  await Promise.all(pages.map(startInstantly));
  const link = await invite(page, async () => {
    await button(page, 'Add a player').click();
    await choose(page, 'Style of play', 'Simultaneous');
    await page.getByText('End after a number of rounds').click();
    await page.getByRole('slider', { name: 'Rounds' }).fill('3');
    await page.getByText('Allow hints from a bot').click();
  });
  await sitDown(flaky, link, 'Bo');
  await expect(row(page, 'Bo')).toBeVisible();
  await sitDown(insecure, link.replace('127.0.0.1', HOME_NETWORK), 'Cy');
  expect(await insecure.evaluate(() => isSecureContext)).toBe(false);

  const [ada, bo, cy] = pages.map((one) => new GalaxyPlayer(one));

  // Bo acts with no network, and the others commit meanwhile.
  await bo.question();
  await flaky.context().setOffline(true);
  await expect(flaky.getByText('The server cannot be reached')).toBeVisible();
  await bo.primary.click();
  await expect(flaky.getByText('Your last action will be sent')).toBeVisible();
  for (const player of [ada, cy]) {
    await player.playUntil(/^Movement$/);
    await player.answer('Movement');
  }
  await flaky.context().setOffline(false);
  await connected(flaky);
  await bo.saved();

  await Promise.all([ada, bo, cy].map((player) => player.playUntil(RESULT)));
  const verdicts = await Promise.all(
    pages.map((one) => one.getByRole('dialog').getByRole('heading', { level: 3 }).textContent()),
  );
  expect(verdicts).toEqual([verdicts[0], verdicts[0], verdicts[0]]);

  const record = await (await page.request.get(`/api/matches/${/\/m\/([^#]+)/.exec(link)[1]}/record`)).json();
  const firstRound = record.entries.slice(
    0,
    record.entries.findIndex(({ events }) => events.some(({ round }) => round === 2)),
  );
  expect(firstRound.filter(({ seat, action }) => seat === 1 && action.type === 'place')).toHaveLength(1);

  await insecure.getByRole('dialog').getByRole('link', { name: 'Replay and review' }).click();
  await expect(insecure.getByRole('dialog', { name: 'The dice check out' })).toContainText(
    'that this browser saw before you sat down',
  );

  await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  await expect(page.getByText('The game starts when 2 more players sit down.')).toBeVisible();
  await flaky.getByRole('dialog').getByRole('button', { name: 'Join the rematch' }).click();
  await expect(page.getByText('The game starts when one more player sits down.')).toBeVisible();
});

test('the host frees a seat and gives one to a bot; names and chat stay text; a spectator only watches', async ({
  page,
  visitor,
}) => {
  const link = await invite(page, () => button(page, 'Add a player').click());
  const name = '<img src=x> {{name}} $t(name)';
  const guest = await visitor(PHONE);
  await sitDown(guest, link, name);
  await guest.getByLabel('Message').fill('<b>hello</b>');
  await guest.getByLabel('Message').press('Enter');
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText(`${name} <b>hello</b>`);
  await expectAccessible(page);

  await row(page, name).getByRole('button', { name: 'Free the seat' }).click();
  await expect(page.getByRole('dialog')).toContainText(`Free the seat of ${name}?`);
  await page.getByRole('dialog').getByRole('button', { name: 'Free the seat' }).click();
  await expect(guest.getByRole('heading', { name: 'This seat is no longer yours' })).toBeVisible();
  await button(guest, 'Back to the table').click();
  await expect(guest.getByLabel('Your name')).toHaveValue(name);
  await expectAccessible(guest);
  await button(guest, 'Sit down').click();
  await expect(row(page, name)).toBeVisible();
  await row(page, 'Free seat').getByRole('button', { name: 'Give to a bot' }).click();
  await connected(guest);

  await button(page, 'Players and links').click();
  await expectAccessible(page);
  await button(page, 'Invite spectators').click();
  const spectator = await visitor();
  await spectator.goto(await page.getByLabel('Link for spectators').inputValue());
  await guest.getByRole('button', { name: /^Chat/ }).click();
  await guest.getByLabel('Message').fill('good luck');
  await button(guest, 'Send').click();
  await button(spectator, 'Chat: 2 new messages').click();
  await expect(spectator.getByRole('log', { name: 'Chat' })).toContainText('good luck');
  await expect(spectator.getByText('Only players can write here.')).toBeVisible();
});

test('a seat moves to another device, where my games, the title and a chime tell of the turn, and what was missed plays again', async ({
  page,
  visitor,
}) => {
  const other = await visitor();
  await Promise.all([page, other].map(startInstantly));
  await sitDown(other, await invite(page), 'Bo');
  await expect.poll(async () => (await page.title()) + (await other.title())).toContain('Your turn');
  const [first, second] = (await page.title()).startsWith('Your turn') ? [page, other] : [other, page];

  await button(second, 'Players and links').click();
  await button(second, 'Play on another device').click();
  const phone = await visitor(PHONE);
  await phone.goto(await second.getByLabel('Private link to your seat').inputValue());
  await connected(phone);
  expect(phone.url()).not.toContain('#');
  await phone.getByRole('link', { name: 'Home' }).click();
  await expect(phone.getByRole('link', { name: 'Resume' })).toBeVisible();
  await expect(phone.getByText('Your turn')).toBeHidden();

  await second.evaluate(
    () => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.chimed = true)),
  );
  const player = new GalaxyPlayer(first);
  while ((await first.title()).startsWith('Your turn')) await player.answer(await player.question());
  await expect(second).toHaveTitle(/^Your turn/);
  await second.waitForFunction(() => window.chimed);

  await phone.reload();
  await expect(phone).toHaveTitle(/^Your turn in one game/);
  await phone.getByRole('link', { name: 'Resume' }).click();
  const playedBack = phone.waitForFunction(() => document.body.innerText.includes('Skip'));
  await button(phone, 'Watch what happened').click();
  await playedBack;
  await expect(phone.getByText('The game moved on')).toBeHidden();
  const traveller = new GalaxyPlayer(phone);
  await traveller.playUntil(/^Movement$/);
});

test('the clocks pause when both agree, and the host can let a bot stand in until the player returns', async ({
  page,
  visitor,
}) => {
  const other = await visitor();
  const link = await invite(page, async () => {
    await page.getByLabel('Time for each turn').selectOption('15 minutes');
    await choose(page, 'Style of play', 'Simultaneous');
  });
  await sitDown(other, link, 'Bo');
  await expect(other.getByRole('timer')).toHaveText(/^1[0-4]:\d\d$/);

  await button(page, 'Players and links').click();
  await button(page, 'Ask to pause the clocks').click();
  await expect(other.getByText('Ada asks to pause the clocks.')).toBeVisible();
  await button(other, 'Agree').click();
  await expect(other.getByText('The clocks are paused.')).toBeVisible();
  await expect(row(page.getByRole('dialog'), 'Bo').getByRole('timer')).toHaveText(
    await other.getByRole('timer').textContent(),
  );
  await button(other, 'Start the clocks').click();
  await expect(other.getByText('The clocks are paused.')).toBeHidden();

  await row(page.getByRole('dialog'), 'Bo').getByRole('button', { name: 'Give to a bot' }).click();
  await page
    .getByRole('dialog', { name: /^Give the seat/ })
    .getByRole('button', { name: 'Give to a bot' })
    .click();
  await button(other, 'Take my seat back').click();
  await expect(row(page.getByRole('dialog'), 'Bo')).not.toContainText('A bot stands in');
});

test(
  'a player opts in to notifications, and a push shows one',
  { tag: '@whole-browser' },
  async ({ page, context, baseURL }) => {
    await context.grantPermissions(['notifications']);
    // No push service can be reached from a test, so the browser's subscription is a mock, and the server never sees it.
    const target = { endpoint: 'https://push.invalid/1', keys: { p256dh: 'key', auth: 'auth' } };
    await page.addInitScript(
      (json) => (PushManager.prototype.subscribe = async () => ({ toJSON: () => json })),
      target,
    );
    await page.route('**/push', (route) => route.fulfill({ status: 204 }));
    await invite(page);
    const [request] = await Promise.all([
      page.waitForRequest('**/push'),
      page.getByText('Notify me when this page is closed').click(),
    ]);
    expect([request.method(), request.postDataJSON()]).toEqual(['PUT', target]);
    await expect(page.getByRole('checkbox', { name: /^Notify me/ })).toBeChecked();

    const [worker] = context.serviceWorkers();
    const notice = await worker.evaluate(
      () =>
        new Promise((resolve) => {
          self.registration.showNotification = async (title, { data }) =>
            resolve([title, new URL(data, location).href]);
          self.dispatchEvent(new self.PushEvent('push', { data: JSON.stringify({ type: 'turn', match: 'abc' }) }));
        }),
    );
    expect(notice).toEqual(['Your turn', `${baseURL}/m/abc`]);
  },
);
