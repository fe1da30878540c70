import { readFile } from 'node:fs/promises';
import { choose, expect, expectAccessible, LAPTOP, PHONE, test } from './testing/fixtures.ts';
import { serve } from './testing/server.ts';

const NAMES = 'Ada Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kim <Lu>'.split(' ');

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const item = (page, name) => page.getByRole('listitem', { name, exact: true });
const dialog = (page) => page.getByRole('dialog').last();
const standing = (page, name) => page.getByRole('row').filter({ has: page.getByRole('link', { name, exact: true }) });
const sittersAt = async (table) => (await expect(table).toBeVisible(), table.locator('bdi').allTextContents());

/** Gives the recovery code. */
async function makePlayer(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Make my player').click();
  const code = await dialog(page).getByRole('code').textContent();
  await button(page, 'I have kept it').click();
  return code;
}

/** Gives the path of its invitation. */
async function foundClub(page, name) {
  await page.getByLabel("The club's name").fill(name);
  await button(page, 'Found a club').click();
  const { pathname, hash } = new URL(await page.getByLabel('Invitation to the club').inputValue());
  return pathname + hash;
}

async function joinClub(page, invitation, name) {
  await page.goto(invitation);
  await makePlayer(page, name);
  await button(page, 'Join the club').click();
  await expect(item(page, name)).toBeVisible();
}

async function confirm(page, name) {
  await button(page, name).click();
  await button(dialog(page), name).click();
}

async function enterResult(page, table, verb, places) {
  await button(table, verb).click();
  for (const [at, place] of places.entries())
    await dialog(page).getByRole('combobox').nth(at).selectOption(`Place ${place}`);
  await button(page, 'Save the result').click();
  await expect(table).toContainText('Finished');
}

test('a season of twelve has online and real tables, a dropout, a team night, a correction and a killed server', async ({
  browser,
}, testInfo) => {
  const db = testInfo.outputPath('club.db');
  let server = await serve({ db });
  const contexts = {};
  const faults = [];
  async function open(name, path) {
    contexts[name] ??= await browser.newContext({
      baseURL: server.origin,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...(name === 'Ada' ? LAPTOP : PHONE),
    });
    const page = await contexts[name].newPage();
    page.on('pageerror', (error) => faults.push(error.stack));
    if (path) await page.goto(path);
    return page;
  }

  try {
    const ada = await open('Ada', '/');
    await ada.getByRole('link', { name: /^Players and clubs/ }).click();
    await makePlayer(ada, 'Ada');
    const invitation = await foundClub(ada, 'The Outer Rim');
    for (const name of NAMES.slice(1)) {
      const page = await open(name);
      await joinClub(page, invitation, name);
      await page.close();
    }

    await ada.getByRole('group', { name: 'Begin a season' }).getByRole('link', { name: 'Galaxy' }).click();
    await ada.getByLabel("The season's name").fill('Spring');
    for (let size = 2; size < 4; size++) await button(ada, 'Players at a table: more').click();
    await expectAccessible(ada);
    await button(ada, 'Begin the season').click();
    await button(ada, 'Pair round 1').dblclick();
    await expect(button(ada, 'Pair round 2')).toBeVisible();
    const season = new URL(ada.url()).pathname;
    const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
    const score = (names, each) => names.forEach((name, at) => (points[name] += each[at]));

    await test.step('an online round', async () => {
      const tables = [1, 2, 3].map((number) => item(ada, `Spring 1.${number}`));
      const sitters = await Promise.all(tables.map(sittersAt));
      expect(sitters.flat().sort()).toEqual(NAMES.toSorted());

      const winner = await open(sitters[0][0], '/');
      await winner.getByRole('listitem').filter({ hasText: 'Spring 1.1' }).getByRole('link').click();
      await expect(winner.getByRole('heading', { name: 'Spring 1.1' })).toBeAttached();
      await button(tables[0], 'Manage').click();
      await button(ada, 'Pause the game').click();
      await expect(winner.getByText('Ada, an organiser, has paused the game.').first()).toBeVisible();

      await server.stop('SIGKILL');
      server = await serve({ db, port: new URL(server.origin).port });
      await button(tables[0], 'Manage').click();
      await button(ada, 'Let it go on').click();
      for (const name of sitters[0].slice(1).reverse()) {
        const page = await open(name, season);
        await item(page, 'Spring 1.1').getByRole('link', { name: 'Play', exact: true }).click();
        await button(page, 'Menu').click();
        await confirm(page, 'Resign');
        await expect
          .poll(
            async () =>
              (await (await page.request.get(`${page.url().replace('/m/', '/api/matches/')}/summary`)).json()).controls[
                sitters[0].indexOf(name)
              ].resigned,
          )
          .toBeTruthy();
        await page.close();
      }
      await dialog(winner).getByRole('link', { name: 'Back to the club' }).click();
      await expect(item(winner, 'Spring 1.1')).toContainText('Finished');
      await winner.screenshot({ path: testInfo.outputPath('club.png'), fullPage: true });
      await winner.close();
      score(sitters[0], [3, 2, 1, 0]);

      for (const at of [1, 2]) {
        await button(tables[at], 'Manage').click();
        await confirm(ada, 'End the game');
        await enterResult(ada, tables[at], 'Correct', [1, 1, 1, 1]);
        score(sitters[at], [1.5, 1.5, 1.5, 1.5]);
      }
    });

    await test.step('a round at real tables, with a result that is corrected', async () => {
      await choose(ada, 'Where it is played', 'At real tables');
      await button(ada, 'Pair round 2').click();
      for (const number of [1, 2, 3]) {
        const table = item(ada, `Spring 2.${number}`);
        const sitters = await sittersAt(table);
        await enterResult(ada, table, 'Enter the result', [1, 2, 3, 4]);
        if (number === 1) await enterResult(ada, table, 'Correct', [4, 3, 2, 1]);
        score(sitters, number === 1 ? [0, 1, 2, 3] : [3, 2, 1, 0]);
      }
    });

    await test.step('a team night, after a dropout', async () => {
      const kim = await open('Kim', season);
      await button(kim, 'Drop out').click();
      await expect(standing(kim, 'Kim')).toContainText('dropped out');
      expect(await kim.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width);
      await kim.screenshot({ path: testInfo.outputPath('season-phone.png'), fullPage: true });
      await kim.close();

      await ada.getByRole('combobox', { name: 'Tables' }).selectOption('2 teams of 2');
      await button(ada, 'Pair round 3').click();
      const playing = [];
      for (const number of [1, 2]) {
        const table = item(ada, `Spring 3.${number}`);
        playing.push(...(await sittersAt(table)));
        await enterResult(ada, table, 'Enter the result', [2, 1]);
        score(playing.slice(-4), [0, 0, 3, 3]);
      }
      expect(playing).not.toContain('Kim');
      score(
        NAMES.filter((name) => name !== 'Kim' && !playing.includes(name)),
        [1.5, 1.5, 1.5],
      );
    });

    for (const name of NAMES)
      await expect(standing(ada, name).getByRole('cell').nth(1)).toHaveText(String(points[name]));
    await expectAccessible(ada);
    await ada.screenshot({ path: testInfo.outputPath('season.png'), fullPage: true });
    const download = ada.waitForEvent('download');
    await button(ada, 'Download as CSV').click();
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(
      new RegExp(`"<Lu>",\\d,\\d,\\d,${points['<Lu>']},\\d{4}`),
    );
    await ada.emulateMedia({ media: 'print' });
    await expect(ada.getByRole('button')).toHaveCount(0);
    await ada.screenshot({ path: testInfo.outputPath('print.png'), fullPage: true });
    await ada.emulateMedia({ media: 'screen' });

    await standing(ada, 'Bo').getByRole('link').click();
    await expect(ada.getByRole('img', { name: /^The rating after each game/ })).toBeVisible();
    await expectAccessible(ada);
    await ada.screenshot({ path: testInfo.outputPath('profile.png'), fullPage: true });
    expect(faults).toEqual([]);
  } finally {
    await Promise.all(Object.values(contexts).map((context) => context.close()));
    await server.stop();
  }
});

test('a club shares an army, fills an open table, seats a substitute, and takes a result from the referee', async ({
  page,
  otherPage,
}, testInfo) => {
  await page.goto('/armies');
  await button(page, 'Recruit Archers').click();
  await page.getByLabel("The army's name").fill('The Vale');
  await page.getByLabel("The army's name").press('Control+s');
  await page.goto('/me');
  await expect(button(page, 'Make my player')).toBeVisible();
  await expectAccessible(page);
  await makePlayer(page, 'Ada');
  const invitation = await foundClub(page, 'Anuire');
  await button(page, 'Share one of mine').click();
  await button(dialog(page), 'Share').click();
  await expect(item(page, 'The Vale')).toBeVisible();
  await page.getByRole('group', { name: 'Open a table' }).getByRole('link', { name: 'War Cards' }).click();
  await page.getByLabel('Title (optional)').fill('A friendly');
  await page.getByLabel('Player in seat 1').selectOption('Any member');
  await page.getByLabel('Player in seat 2').selectOption('Normal bot');
  await page.screenshot({ path: testInfo.outputPath('setup.png'), fullPage: true });
  await button(page, 'Open the table').click();
  await expect(item(page, 'A friendly')).toContainText('Free seat');

  await joinClub(otherPage, invitation, 'Bo');
  await button(otherPage, 'Take a copy').click();
  await expect(button(otherPage, 'Taken')).toBeVisible();
  await button(otherPage, 'Sit down').click();
  await expect(otherPage.getByText('Deploy your army').first()).toBeVisible();
  await page.reload();
  await expect(item(page, 'A friendly')).toContainText('Bo');
  await expectAccessible(page);
  await page.screenshot({ path: testInfo.outputPath('club.png'), fullPage: true });
  await button(item(page, 'A friendly'), 'Manage').click();
  await page.getByLabel('Who leaves').selectOption('Bo');
  await page.getByLabel('Who comes').selectOption('Ada');
  await button(page, 'Seat them').click();
  await expect(otherPage.getByText('Deploy your army')).toHaveCount(0);
  await otherPage.goto('/armies');
  await button(otherPage, 'My armies').click();
  await expect(item(otherPage, 'The Vale')).toBeVisible();
  await item(page, 'A friendly').getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('Ada, an organiser, has seated Ada in place of Bo.').first()).toBeVisible();
  await expect(page.getByText('Deploy your army').first()).toBeVisible();

  await page.goto(invitation);
  await page.getByRole('group', { name: 'Begin a season' }).getByRole('link', { name: 'War Cards' }).click();
  await button(page, 'Begin the season').click();
  await choose(page, 'Where it is played', 'At real tables');
  await button(page, 'Pair round 1').click();
  const [, defender] = await sittersAt(item(page, 'War Cards 1.1'));
  await page.goto('/table/referee');
  await button(page, 'Begin the battle').click();
  await button(page, 'End the battle').click();
  await button(page, 'End it so').click();
  await button(page, 'Send the result to a club').click();
  await button(page, 'This one').click();
  await button(page, 'Save the result').click();
  await page.getByRole('link', { name: 'Standings' }).click();
  await expect(standing(page, defender).getByRole('cell').nth(1)).toHaveText('3');
});

test('a player takes their games to a second device, signs it out, and comes back by passkey and by code', async ({
  browser,
  server,
  otherPage: phone,
}, testInfo) => {
  // A passkey needs a host's name.
  const desk = await (
    await browser.newContext({ baseURL: server.origin.replace('127.0.0.1', 'localhost'), reducedMotion: 'reduce' })
  ).newPage();
  const devTools = await desk.context().newCDPSession(desk);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await desk.goto('/new/galaxy?online');
  await desk.getByLabel('Title (optional)').fill('Before I had a name');
  await desk.getByRole('button', { name: /^Create/ }).click();
  await expect(desk.getByRole('heading', { name: 'Before I had a name' })).toBeVisible();
  await desk.goto('/me');
  const recoveryCode = await makePlayer(desk, 'Ada');
  const cookieKept = desk.waitForResponse(
    (reply) => reply.url().endsWith('/keyring') && reply.request().postDataJSON().matches.length === 0,
  );
  await desk.getByRole('button', { name: /^Attach/ }).click();
  await cookieKept;
  await button(desk, 'Add a passkey').click();
  await expect(desk.getByText(/^Passkey of/)).toBeVisible();
  await expect(desk.getByRole('button', { name: /^Attach/ })).toHaveCount(0);
  await expectAccessible(desk);
  await desk.screenshot({ path: testInfo.outputPath('me.png'), fullPage: true });

  await button(desk, 'Add a device').click();
  await phone.goto(
    new URL(await desk.getByLabel('Link for your other device').inputValue()).href.replace(/^http:..[^/]+/, ''),
  );
  await button(phone, 'Sign in').click();
  await expect(phone.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await phone.goto('/');
  const game = phone.getByRole('listitem').filter({ hasText: 'Before I had a name' });
  await expect(button(game, 'Delete')).toBeVisible();

  await desk.reload();
  for (const which of ['Since', 'This device']) {
    await button(desk.getByRole('listitem').filter({ hasText: which }), 'Sign out').click();
    await button(dialog(desk), 'Sign out').click();
    await expect(desk.getByText(which)).toHaveCount(0);
  }
  await phone.goto('/me');
  await phone.getByLabel('Code', { exact: true }).fill(recoveryCode);
  await button(phone, 'Sign in').click();
  await expect(dialog(phone).getByRole('code')).not.toHaveText(recoveryCode);

  await button(desk, 'Sign in with a passkey').click();
  await confirm(desk, 'Delete my player');
  await expect(button(desk, 'Make my player')).toBeVisible();
  await desk.context().close();
});

test("the banker sends its placings to a season's table, by the players' names", async ({ page, otherPage }) => {
  await page.goto('/me');
  await makePlayer(page, 'Ada');
  await joinClub(otherPage, await foundClub(page, 'The Core'), 'Bo');
  await page.getByRole('group', { name: 'Begin a season' }).getByRole('link', { name: 'Galaxy' }).click();
  await button(page, 'Begin the season').click();
  await choose(page, 'Where it is played', 'At real tables');
  await button(page, 'Pair round 1').click();
  const [loser, winner] = await sittersAt(item(page, 'Galaxy 1.1'));

  await page.goto('/table/banker');
  await page.getByLabel('Name in seat 1').fill(winner);
  await page.getByLabel('Name in seat 2').fill(loser);
  await button(page, 'Open the bank').click();
  await expect(button(page, 'Pay and move')).toBeVisible();
  // A game of one round, in which the first player takes a planet.
  await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([, text]) => text.includes('"starbanner-table"'));
    const journal = JSON.parse(text);
    journal.setup.rules.roundLimit = 1;
    localStorage[key] = JSON.stringify(journal);
  });
  await page.reload();
  await button(page, 'Pay and move').click();
  await page.getByRole('button', { name: 'Cato Neimoidia, empty' }).first().click();
  for (const name of ['End turn', 'Pay and move', 'End turn']) {
    await expect(page.getByRole('button', { name })).toBeVisible();
    await page.keyboard.press('Control+Enter');
  }
  await button(page, 'Send the result to a club').click();
  await button(page, 'This one').click();
  await button(page, 'Save the result').click();
  await page.getByRole('link', { name: 'Standings' }).click();
  await expect(standing(page, winner).getByRole('cell').nth(1)).toHaveText('3');
});
