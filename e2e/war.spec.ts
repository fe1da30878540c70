import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE, startInstantly, test } from './testing/fixtures.ts';
import { button } from './testing/visitors.ts';
import { Commander } from './testing/warcards-player.ts';

const realmOf = (page, name) => page.getByRole('region', { name, exact: true });
const chronicleOf = (page) => page.locator('section').filter({ has: page.getByRole('heading', { name: 'Chronicle' }) });
const inDialog = (page, name) =>
  page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name, exact: typeof name === 'string' });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function paste(page, realm, list, way = 'Add at no cost') {
  await button(realmOf(page, realm), 'Muster').click();
  await inDialog(page, 'Paste').click();
  await page.getByRole('dialog').last().getByRole('textbox').fill(list);
  await page.getByRole('dialog').last().getByRole('button').last().click();
  await expect(page.getByRole('region', { name: 'New units' })).toBeVisible();
  await inDialog(page, way).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function planBattle(page, name, lay) {
  await button(page, 'Plan a battle').click();
  await page.getByLabel('Name of the battle').fill(name);
  await page.getByLabel('Attacker').selectOption('Goblins');
  for (const [brush, ...areas] of lay) {
    await inDialog(page, brush).click();
    for (const area of areas) await inDialog(page, new RegExp(`^${area}`)).click();
  }
}

async function doAccounts(page) {
  await button(page, 'Income and upkeep').click();
  await button(page, 'Collect and pay').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await paste(page, 'Goblins', '4 goblin raiders, 1 trolls', /^Muster for 13 gold/);
  await paste(page, 'Roesone', '2 infantry', /^Muster for 4 gold/);
}

for (const [screen, use] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(screen, () => {
    test.use(use);

    test('a goblin invasion is fought by hand, by referee and by bots, from the first muster to its chronicle', async ({
      page,
    }) => {
      await startInstantly(page);
      await page.goto('/');
      await page.getByRole('link', { name: /^Wars/ }).click();
      await page.getByLabel('Name of the war').fill('The invasion');
      await button(page, 'Begin a war').click();
      for (const name of ['Roesone', 'Goblins']) {
        await button(page, 'Add a realm').click();
        await page.getByLabel('Name of the realm').fill(name);
        await page.getByRole('textbox', { name: 'Income' }).fill('20');
        await button(page, 'Done').click();
      }
      await paste(page, 'Roesone', 'Knights (Marlae, warrior 10, commander)\nArchers (Edric, wizard 5)\n2 infantry');
      await paste(page, 'Roesone', 'Pikemen (Bran, warrior 5)');
      await paste(page, 'Goblins', '3 goblin raiders\n2 wolf riders\n1 artillerists');
      await expect(realmOf(page, 'Roesone').getByRole('listitem')).toHaveCount(5);

      await button(page, 'Edric, level 5 wizard').click();
      await button(page, 'Make a spell').click();
      await page.getByLabel('Name of the spell').fill('Frost nova');
      await page.getByLabel('Falls on').selectOption('The enemies in an area');
      await page.getByLabel('Leaves them').selectOption('Held');
      await expectAccessible(page);
      await button(page, 'Keep the spell').click();
      await expect(page.getByRole('group', { name: 'Frost nova' })).toContainText('attack 4 and no move next round');
      await button(page, 'Done').click();

      await planBattle(page, 'The hills', [['Hills', 'B2', 'D2', 'C3']]);
      await expectAccessible(page);
      await button(page, 'Take the field').click();
      await button(page, 'Fight it here').click();
      await page.getByLabel('Goblins (attacker)').selectOption('Normal bot');
      await button(page, 'Start the battle').click();
      await new Commander(page).playToReport(async () => {});
      await expect(page.getByRole('dialog')).toContainText(/Marlae (comes|loses|escapes|is captured)/);
      const match = page.url();
      await page.getByRole('link', { name: 'Back to the war' }).click();
      await expect(chronicleOf(page).getByRole('heading', { name: '1. The hills' })).toBeVisible();
      await page.goto(match);
      await page.getByRole('link', { name: 'Back to the war' }).click();
      await expect(chronicleOf(page).getByRole('heading', { name: /The hills/ })).toHaveCount(1);
      await doAccounts(page);

      await planBattle(page, 'The ford', [['River', 'A2', 'B2', 'D2', 'E2']]);
      await button(page, 'Take the field').click();
      await button(page, 'Referee it at a table').click();
      await button(page, /^Trolls/).click();
      await button(page, /^Infantry/)
        .last()
        .click();
      await button(page, 'Draw a card').click();
      await button(page, 'End the battle').click();
      await page.getByRole('dialog').getByText('Roesone').click();
      await page
        .getByRole('group', { name: /^Left behind/ })
        .getByText('Trolls')
        .click();
      await expectAccessible(page);
      await button(page, 'End it so').click();
      await page.getByRole('link', { name: 'Back to the war' }).click();
      await expect(chronicleOf(page)).toContainText('Goblins loses Trolls.');
      await button(page, 'Undo').click();
      await expect(button(page, 'Fight it here')).toBeVisible();
      await button(page, 'Redo').click();
      await doAccounts(page);

      await planBattle(page, 'The castle', [['Castle gate', 'B3']]);
      for (let level = 1; level < 4; level++)
        await page.getByRole('group', { name: 'Castle level' }).getByRole('button').last().click();
      await button(page, 'Take the field').click();
      await page.reload();
      await expect(page.getByRole('heading', { name: 'The castle' })).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Let the bots settle it').dblclick();
      await expect(chronicleOf(page).getByRole('heading', { name: /^\d\./ })).toHaveCount(3);

      const chronicle = String(await download(page, 'Export as Markdown'));
      expect(chronicle).toMatch(
        /^# The invasion[^]*among hills[^]*along a river[^]*level 4 castle held by Roesone[^]*## As things stand/,
      );
      const buffer = await download(page, 'Save as a file');
      await page.evaluate(() => localStorage.clear());
      await page.goto('/');
      await page.getByRole('link', { name: /^Wars/ }).click();
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button(page, "Open a war's file").click(),
      ]);
      await chooser.setFiles({ name: 'war.json', mimeType: 'application/json', buffer });
      expect(String(await download(page, 'Export as Markdown'))).toBe(chronicle);
    });
  });

test('the ready-made war is played to its end, and a second tab keeps up', async ({ page, context }) => {
  await page.goto('/wars');
  await button(page, 'Defend the march').click();
  const other = await context.newPage();
  await other.goto(page.url());
  for (let battle = 1; battle <= 5; battle++) {
    if (battle > 1) for (const name of ['Income and upkeep', 'Collect and pay']) await button(page, name).click();
    await button(page, 'Muster for Eastmarch').click();
    await button(page, 'Propose a muster').click();
    await inDialog(page, /^Muster for \d+ gold/).click();
    await button(page, 'March to battle').click();
    await button(page, 'Let the bots settle it').click();
    await expect(chronicleOf(other).getByRole('heading', { name: /^\d\./ })).toHaveCount(battle);
  }
  await expect(other.getByRole('heading', { name: 'The war is over' })).toBeVisible();
});

test('a field is laid out with a castle, saved, shared, printed and besieged', async ({ page }) => {
  await startInstantly(page);
  const ada = new Commander(page);
  await ada.openSetUp();
  const areas = page.getByRole('group', { name: 'Areas of the field' });
  await button(areas, 'A2').click();
  await button(page, 'Castle gate').click();
  await button(areas, 'D3').click();
  await ada.army('Attacker').getByRole('combobox').selectOption('Free company');
  await page.getByLabel('Name of the scenario').fill('Highwatch');
  await button(page, 'Save the scenario').click();
  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await page.getByText('One to an area').click();
  await page.getByLabel('Open a saved scenario…').selectOption('Highwatch');
  await expect(button(areas, 'A2, Hills')).toBeVisible();
  await button(page, 'Print').click();
  await expect(page.getByText(/The castle is of level 1/).first()).toBeAttached();

  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto(link);
  await expect(button(areas, 'A2, Hills')).toBeVisible();
  await button(page, 'Start the game').click();
  await expect(ada.area('D3')).toHaveAccessibleName(/Gate of D3, hits 0 of 1/);
  expect(await ada.playToReport(async () => {})).toContain('bombard');
});

test('W26: a wall shows each hit as soon as it is taken', async ({ page }) => {
  await startInstantly(page);
  const table = new Commander(page);
  const guns = { name: 'Guns', units: [{ name: 'Artillerists', count: 4 }] };
  await table.startDuel(guns, { name: 'Watch', units: [{ name: 'Infantry' }] }, { castle: 10 });
  await table.deploy('Ada', { C1: ['Artillerists 1', 'Artillerists 2', 'Artillerists 3', 'Artillerists 4'] });
  await table.deploy('Bo', { A3: ['Infantry'] });
  await table.holdPositions('Artillerists 1', 'Infantry');
  await expect(table.desk).toHaveAttribute('data-decision', 'bombard');
  await table.saving(() => table.desk.locator('[data-next]').click());
  await table.asked('End of the round');
  const [, hits, strength] = /hits (\d) of (\d)/.exec(await table.area('C3').getAttribute('aria-label'));
  await expect(page.locator('[data-wall=gate]')).toHaveText(`${hits}/${strength}`);
});
