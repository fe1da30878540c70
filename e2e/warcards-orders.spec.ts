import { choose, expect, expectAccessible, PHONE, test } from './testing/fixtures.ts';
import { Commander } from './testing/warcards-player.ts';

const army = (name, ...units) => ({
  name,
  units: units.map((unit) => (typeof unit === 'string' ? { name: unit } : unit)),
});
const NORTH = army('North', 'Infantry', 'Levies', 'Archers', 'Knights');
const SOUTH = army('South', 'Pikemen', 'Trolls');

async function startDuel(page, attacker = NORTH, defender = SOUTH) {
  const table = new Commander(page);
  await table.startDuel(attacker, defender);
  return table;
}

test('units are deployed in secret and moved by drag, by click and in groups, with undo', async ({ page }) => {
  const table = await startDuel(page);
  await expect(table.button('I am Ada')).toBeVisible();
  await expect(table.field).toHaveCount(0);
  await table.button('I am Ada').click();

  await table.drag('Knights', 'A2');
  await expect(page.getByRole('alert')).toContainText('Units deploy in their own line or their reserve. W3');
  await table.drag('Knights', 'A1');
  await expect(table.card('Knights')).toHaveAccessibleName(/, A1,/);
  await table.card('Infantry').click();
  await table.card('Levies').click();
  expect(await table.lit()).toEqual(['A1', 'B1', 'C1', 'D1', 'E1'].map((area) => `Place: ${area}`));
  await table.drag('Levies', 'C1');
  await expect(table.area('C1')).toHaveAccessibleName('C1, 2 units');
  await expect(table.desk).toContainText('One unit stays in reserve.');
  await table.press('Confirm line');

  await table.button('I am Bo').click();
  await expect(table.card('Knights')).toHaveAccessibleName(/not yet on the field/);
  await table.drag('Trolls', 'A3');
  await table.press('Confirm line');

  await table.asked('Your move');
  await table.card('Knights').click();
  expect(await table.lit()).toEqual([
    'Move: B1',
    'Move: C1',
    'Move: A2',
    'Move: B2',
    'Charge: A3',
    "Move: Attacker's reserve",
  ]);
  await table.card('Trolls').click();
  await expect(table.card('Knights')).toHaveAccessibleName(/, A3, engaged/);
  await table.card('Knights').click();
  await expect(table.desk).toContainText('That unit has already moved this round. W5');

  await table.area('C1').click({ position: { x: 8, y: 8 } });
  await expect(table.field.getByRole('button', { pressed: true })).toHaveCount(2);
  await table.goTo('C2');
  await expect(table.area('C2')).toHaveAccessibleName('C2, 2 units');
  await table.press('Undo');
  await expect(table.area('C1')).toHaveAccessibleName('C1, 2 units');
  await expect(table.card('Knights')).toHaveAccessibleName(/, A3,/);
  await page.keyboard.press('Control+z');
  await expect(table.card('Knights')).toHaveAccessibleName(/, A1,/);
});

test('terrain is placed, an attack shows its odds and its friendly fire, and the Battle Card is read out', async ({
  page,
}) => {
  const table = new Commander(page);
  await table.setUpDuel(NORTH, SOUTH);
  await page.getByText('Terrain for the defender to place').click();
  for (const option of ['Columns: fewer', 'Hills: more', 'River: more']) await table.button(option).click();
  await table.button('Start the game').click();

  await table.asked('Choose your ground');
  await table.goTo('B2');
  await table.goTo('D3');
  expect(await table.lit()).toEqual(['Far side: D2', 'Far side: C3']);
  await expectAccessible(page);
  await table.goTo('D2');
  await expect(table.area('D2')).toHaveAccessibleName('D2, River toward D3, empty');
  await table.press('Confirm terrain');
  await table.deploy('Bo', { B3: ['Pikemen', 'Trolls'] });
  await table.deploy('Ada', { B1: ['Infantry', 'Levies', 'Archers'] });

  for (const units of [
    ['Infantry', 'Levies'],
    ['Pikemen', 'Trolls'],
  ]) {
    await expect(table.card(units[0])).toHaveAttribute('aria-pressed', 'false');
    for (const unit of units) await table.card(unit).click();
    await table.goTo('B2');
    await table.press('Confirm moves');
  }
  await table.asked('Meet the enemy');
  await expectAccessible(page);
  await table.desk.getByRole('group', { name: 'In B2' }).getByRole('button', { pressed: false }).click();
  await table.press('Meet with 2 units');

  await table.asked('Stationary missiles');
  const [ours, theirs] = await Promise.all(['Infantry', 'Pikemen'].map((unit) => table.card(unit).boundingBox()));
  expect(ours.y).toBeCloseTo(theirs.y + theirs.height, 0);
  await table.card('Trolls').click();
  await expect(page.getByLabel('Order for Archers').locator(':checked')).toHaveText('→ Trolls · 56% · friendly fire');
  await expect(table.desk).toContainText('Missile 4 − defence 4 = 0');
  await expect(table.desk.getByRole('list', { name: 'Chance of each result' }).getByRole('listitem')).toHaveText([
    '44% Miss',
    '44% Hit',
    '11% Rout',
  ]);
  await expect(table.desk).toContainText('Hills: +1 defence W23');
  await expect(table.desk).toContainText('also falls on your Infantry (56% to be hit) or Levies (78% to be hit)');
  await expectAccessible(page);
  await table.press('Shoot');

  await table.asked('Their friendly fire');
  await table.card('Infantry').click();
  // The card is on show for a moment only, so it is caught as it is turned.
  await table.desk.evaluate((desk) => {
    new MutationObserver(
      () => (window.turned ??= desk.querySelector('[aria-label="Battle Card"]')?.textContent),
    ).observe(desk, { childList: true, subtree: true });
  });
  await table.press('Confirm');
  await expect
    .poll(() => page.evaluate(() => window.turned))
    .toMatch(/Archers against TrollsMissile\s4 −\sdefence\s4\s=\s0: (Miss|Hit|Rout)/);

  await table.asked('Melee');
  await choose(page, 'Log and armies', 'Last card');
  const card = page.getByRole('group', { name: 'Battle Card' });
  await expect(card).toContainText('Friendly fire: Archers against Infantry');
  await expect(card.locator('b[data-lit]').first()).toHaveText('0');
  await expect(card.locator('span[data-lit]')).toHaveCount(9 + 7 - 1);
  const letters = { Miss: /[–F]/, Hit: 'H', Rout: 'R' };
  await expect(card.locator('span[data-result]')).toHaveText(letters[await card.locator('strong').textContent()]);
  await table.saving(() => table.desk.locator('[data-next]').click());
});

test('the keyboard alone deploys, moves and explains a card', async ({ page }) => {
  const table = await startDuel(page, army('North', 'Infantry', { name: 'Knights', hits: 1 }));
  const { keyboard } = page;
  const tabTo = async (locator) => {
    await expect(locator).toBeVisible();
    for (let stops = 0; stops < 30 && !(await locator.evaluate((one) => one === document.activeElement)); stops++)
      await keyboard.press('Tab');
    await expect(locator).toBeFocused();
  };
  const press = (name) => table.saving(() => tabTo(table.button(name)).then(() => keyboard.press('Enter')));

  await press('I am Ada');
  await tabTo(table.card('Infantry'));
  await keyboard.press('ArrowRight');
  await keyboard.press('i');
  const guide = page.getByRole('dialog', { name: 'Knights' });
  await expect(guide.getByRole('term')).toHaveText([
    'Melee 3',
    'Charge 4',
    'Move 2',
    'Defence 4',
    'Hits taken: 1 of 3',
    /^ ?Morale/,
    'Large icon: Shield',
    'Mounted',
  ]);
  await expect(guide.locator('svg[style*="rotate"]')).toHaveCSS('rotate', '-90deg');
  await expectAccessible(page);
  await keyboard.press('Escape');
  await expect(table.card('Knights')).toBeFocused();
  for (const key of ['Enter', 'Tab', 'ArrowRight']) await keyboard.press(key);
  await table.saving(() => keyboard.press('Enter'));
  await expect(table.card('Knights')).toHaveAccessibleName(/, B1,/);
  for (const name of ['Confirm line', 'I am Bo', 'Deploy for me', 'Confirm line']) await press(name);

  await table.asked('Your move');
  await tabTo(table.card('Infantry'));
  for (const key of ['n', 'Space', 'Tab', 'ArrowUp']) await keyboard.press(key);
  await table.saving(() => keyboard.press('Enter'));
  await expect(table.card('Knights')).toHaveAccessibleName(/, A2,/);
});

test('a spell is chosen from the list and aimed on the field', async ({ page }) => {
  const table = await startDuel(
    page,
    army('North', { name: 'Infantry', hits: 1, spells: ['bolt', 'mend'] }, { name: 'Levies', hits: 1 }),
  );
  await table.deploy('Ada', { A1: ['Infantry', 'Levies'] });
  await table.deploy('Bo', { E3: ['Pikemen'] });
  await table.holdPositions('Infantry', 'Pikemen');
  await table.asked('Magic');
  await page.getByLabel('Order for Infantry').selectOption('Mend → Infantry');
  await table.card('Levies').click();
  await table.press('Cast');
  await table.asked('End of the round');
  await expect(table.card('Levies')).toHaveAccessibleName(/A1, Melee 2/);
  await expect(table.card('Infantry')).toHaveAccessibleName(/1 of 2 hits taken/);
  await table.card('Infantry').click();
  await expect(page.getByRole('dialog').getByRole('term')).toContainText(['Bolt, one cast left', 'Mend, spent']);
});

test('a player who holds a futile fire and fights on is not asked either again, and is told why', async ({ page }) => {
  // Units that can only charge draw no card once they are engaged.
  const lancers = (name, defence) => ({ name, move: 1, defence, charge: [4, 4] });
  const table = await startDuel(
    page,
    army('North', 'Archers', lancers('Squires', 1)),
    army('South', lancers('Golems', 9)),
  );
  await table.deploy('Ada', { B1: ['Archers', 'Squires'] });
  await table.deploy('Bo', { B3: ['Golems'] });
  for (const unit of ['Squires', 'Golems']) {
    await expect(table.card(unit)).toHaveAttribute('aria-pressed', 'false');
    await table.drag(unit, 'B2');
    if (unit === 'Squires') await expect(table.desk).toContainText('Archers: no enemy in range. W11');
    await table.press('Confirm moves');
  }
  const why = 'Archers: friendly fire would cost more than the shot gains. W12';
  await expect(table.desk).toContainText(why);
  await expect(table.desk.getByLabel(/^Hold fire without asking/)).toBeChecked();
  await table.press('Hold fire');
  await page.getByLabel('Order for Golems').selectOption('No attack');
  await table.press('Do not charge');
  await expect(table.desk.getByLabel(/^Fight on without asking/)).toBeChecked();
  await table.press('Fight on');
  await table.press('Fight on');

  await table.holdPositions('Archers');
  await expect(page.getByRole('banner')).toContainText('Round 3');
  await table.asked('Your move');
  await expect(table.desk).toContainText(`Fire held in round 2. ${why}`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger drags eight units into one area, where they can still be read', async ({ page, context }) => {
    const table = await startDuel(page, army('North', { name: 'Infantry', count: 8 }));
    await table.button('I am Ada').tap();
    for (let number = 1; number <= 8; number++) await table.card(`Infantry ${number}`).tap();
    const [from, to] = await Promise.all([table.card('Infantry 1'), table.area('C1')].map(table.centreOf));
    const touch = await context.newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', from],
      ['touchMove', { ...from, y: from.y - 30 }],
      ['touchMove', to],
      ['touchEnd'],
    ]) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect(table.area('C1')).toHaveAccessibleName('C1, 8 units');
    for (let number = 1; number <= 8; number++) {
      await expect(table.card(`Infantry ${number}`).getByText(`Infantry ${number}`)).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
  });
});

test('W5: units in full areas change places, from the desk or by a drag', async ({ page }) => {
  const table = new Commander(page);
  await table.startDuel(NORTH, SOUTH, { stackLimit: 1 });
  await table.deploy('Ada', { A1: ['Infantry'], B1: ['Archers'], D1: ['Levies'], E1: ['Knights'] });
  await table.deploy('Bo', { A3: ['Trolls'] });
  await table.asked('Your move');
  await table.card('Infantry').click();
  await table.saving(() => page.getByLabel('Change places with…').selectOption('Archers'));
  await expect(table.card('Archers')).toHaveAccessibleName(/, A1,/);
  await table.drag('Levies', 'E1');
  await expect(table.card('Knights')).toHaveAccessibleName(/, D1,/);
});
