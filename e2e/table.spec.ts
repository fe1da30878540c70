import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { choose, expect, expectAccessible, PHONE, test } from './testing/fixtures.ts';

test.use(PHONE);

// A test's taps follow each other so fast that two on one spot would count as a double one.
const pressing = (page) => (name) => page.getByRole('button', { name }).click();
const ledgerLine = (page, name) => page.getByRole('row', { name }).getByRole('cell').first();
const ruleOpened = (page) => page.getByRole('dialog').locator('article[aria-current]');

async function download(page, control, path) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.tap()]);
  await file.saveAs(path);
  return path;
}

test('the banker keeps a game through a battle, an undo, a reload and a file', async ({ page }, testInfo) => {
  const press = pressing(page);
  await page.goto('/table');
  await expect(page.getByRole('link', { name: 'Print and play' })).toHaveAttribute('href', '/print');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Galaxy banker' }).tap();
  await page.getByLabel('Name in seat 1').fill('<Ana>');
  await expectAccessible(page);
  await press('Open the bank');

  await expect(ledgerLine(page, 'Food')).toHaveText('−7,500');
  await press('Buy a fighter');
  await expect(page.getByRole('alert')).toContainText('That costs 23,000 credits, and you have 2,500.');
  await expectAccessible(page);
  await press('Pay and move');
  await page.getByRole('button', { name: 'Cato Neimoidia, empty' }).first().tap();
  for (const name of ['End turn', 'Pay and move', 'End turn']) {
    await expect(page.getByRole('button', { name })).toBeVisible();
    await page.keyboard.press('Control+Enter');
  }

  await expect(ledgerLine(page, 'Income')).toHaveText('+17,500');
  await press('Build a corvette');
  await expect(page.getByRole('alert')).toContainText('more build points');
  await press('Build a fighter');
  await page.getByRole('row', { name: 'Food' }).getByRole('link').tap();
  await expect(ruleOpened(page)).toHaveId('G11');
  await press('Close');
  await press('Pay and move');

  await page.getByRole('link', { name: 'Battle' }).tap();
  await page.getByLabel('Attacking troops', { exact: true }).fill('2');
  await press('Defending troops: fewer');
  await expect(page.getByRole('status')).toHaveText('75.4% to conquer');
  await page.getByLabel('Attacking troops', { exact: true }).fill('200');
  await press('Attacking corvettes: more');
  await expectAccessible(page);
  await press('Fight to the end');
  await expect(page.getByText("Attacker's corvette: +1").first()).toBeVisible();
  await expectAccessible(page);
  await press('Tell the banker');
  await press('Muunilinst');
  await expect(page.getByText('<Ana> draws a card this turn.')).toBeVisible();
  await expect(page.getByLabel('Troops of Player 2', { exact: true })).toHaveValue('9');
  await expectAccessible(page);

  await page.reload();
  await press('Undo');
  await expect(page.getByLabel('Troops of Player 2', { exact: true })).toHaveValue('10');
  await press('Menu');
  const saved = await download(page, page.getByRole('button', { name: 'Save to a file' }), testInfo.outputPath('game'));
  await press('Start afresh');
  await press('Start afresh');
  await expect(page.getByLabel('Name in seat 1')).toHaveValue('<Ana>');
  await press('Menu');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(saved);
  await expect(ledgerLine(page, 'Left')).toHaveText('5,000');
  await expect(page.getByRole('img', { name: '1 fighter' })).toBeVisible();
});

test('the downloaded file referees a battle from the disk, with no network', async ({ page, browser }, testInfo) => {
  await page.goto('/table');
  const link = page.getByRole('link', { name: 'Download as one file' });
  const address = pathToFileURL(await download(page, link, testInfo.outputPath('tools.html'))).href;

  const context = await browser.newContext({ ...PHONE, offline: true, reducedMotion: 'reduce' });
  const faults = [];
  context.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const file = await context.newPage();
  const press = pressing(file);
  await file.goto(address);
  await file.getByRole('link', { name: /^At the table/ }).tap();
  await file.getByRole('link', { name: 'War Cards referee' }).tap();
  await file.getByRole('group', { name: "Defender's army" }).getByRole('button', { name: 'Paste' }).tap();
  await file.getByRole('dialog').getByRole('textbox').fill('Unit\tCount\nTrolls\t1\nLevies\t5');
  await file.getByRole('dialog').getByRole('button').last().tap();
  await expect(file.getByRole('dialog')).toBeHidden();
  await file.reload();
  await expect(file.getByText('6 units')).toBeVisible();
  await press('Begin the battle');

  await press('Charge');
  await press(/^Knights 1/);
  await press(/^Levies 1/);
  await expect(file.getByText('Charge 6 − defence 1 = +5')).toBeVisible();
  await file.getByLabel("Target's ground").selectOption('Forest');
  await expect(file.getByRole('alert')).toContainText('no charge');
  await expectAccessible(file);
  await file.getByLabel("Target's ground").selectOption('Open');
  await press('Draw a card');
  await expect(file.getByRole('group', { name: 'Battle Card' })).toContainText('Knights 1 against Levies 1');
  await press('Correct');
  await press(/^Rout$/);
  await expectAccessible(file);

  await file.reload();
  await press('Morale');
  await press('Levies 1, 1 of 2 hits taken, and routed');
  await press('Draw a card');
  await expect(file.getByRole('group', { name: 'Morale draw' })).toContainText(/Rallies|Still routed/);
  await file.getByRole('link', { name: 'Rule W20' }).tap();
  await expect(ruleOpened(file)).toHaveId('W20');
  await press('Close');
  await press('Survivors');
  const survivors = file
    .getByRole('group', { name: "The defender's survivors" })
    .getByRole('button', { name: 'Download' });
  const army = await download(file, survivors.first(), testInfo.outputPath('survivors'));
  expect(JSON.parse(await readFile(army, 'utf8')).units[1]).toMatchObject({ name: 'Levies', hits: 1 });
  await press('Close');
  await file.getByRole('link', { name: 'Banker' }).tap();
  await press('Open the bank');
  await expect(ledgerLine(file, 'Left')).toHaveText('2,500');
  expect(await file.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded'))).toBe(true);
  await context.close();
  expect(faults).toEqual([]);
});

test('the banker tells of the head start, and warns of reinforcements that cannot be fed', async ({ page }) => {
  const press = pressing(page);
  await page.goto('/table');
  await page.getByRole('link', { name: 'Galaxy banker' }).tap();
  await page.getByLabel('Name in seat 1').fill('Ana');
  await press('Open the bank');
  await press('Pay and move');
  await expect(page.getByText('Place 5 more troops on the capital of Player 2')).toBeVisible();
  await expect(page.getByText('If you place all your reinforcements next turn, 3 troops')).toBeVisible();
});

test('a table game goes on as a match, here or online, once its units are placed', async ({ page, otherPage }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function placeUnits() {
    await page.goto('/table/banker');
    await press('Go on as a match');
  }
  await page.goto('/table/banker');
  await page.getByLabel('Name in seat 1').fill('Ana');
  await page.getByLabel('Name in seat 2').fill('Bo');
  await press('Open the bank');
  await placeUnits();
  await press('Play on this screen');
  await expect(page.getByRole('alert')).toContainText('Troops of Ana: 1 placed, but the banker counts 2.');
  await press('Troops on Coruscant: more');
  await page
    .getByRole('dialog')
    .locator('label', { hasText: /^\s*Bo$/ })
    .first()
    .click();
  await page.getByLabel('Troops on Muunilinst', { exact: true }).fill('7');
  await expectAccessible(page);
  await press('Play on this screen');
  await press('I am Ana');
  await expect(page.getByRole('button', { name: /^Coruscant\..*Ana.*2 troops/ })).toBeVisible();

  await placeUnits();
  await press('Play online');
  await otherPage.goto(await page.getByLabel('Invitation link').inputValue());
  await otherPage.getByLabel('Your name').fill('Bo');
  await otherPage.getByRole('button', { name: 'Sit down' }).click();
  await expect(otherPage.getByRole('button', { name: /^Muunilinst\..*Bo.*7 troops/ })).toBeVisible();
});

test("G33: the banker's win by dominion links to its own rule", async ({ page }) => {
  const press = pressing(page);
  await page.goto('/table/banker');
  await choose(page, 'Victory', 'Dominion');
  await press('Open the bank');
  await press('Pay and move');
  for (let held = 1; held < 28; held++)
    await page
      .getByRole('button', { name: /, empty$/ })
      .last()
      .click();
  for (const name of ['End turn', 'Pay and move', 'End turn']) {
    await expect(page.getByRole('button', { name })).toBeVisible();
    await page.keyboard.press('Control+Enter');
  }
  await page.getByRole('status').filter({ hasText: 'By holding two thirds' }).getByRole('link').first().tap();
  await expect(ruleOpened(page)).toHaveId('G33');
});
