import { expect, expectAccessible, PHONE, test } from './testing/fixtures.ts';

test.use(PHONE);

const guideOf = (page) => page.getByRole('region', { name: 'Guide' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Taps wherever the guide points, or else Next, until it comes to the step. */
async function follow(page, until) {
  const guide = page.locator('[data-step]:not([data-watching])');
  const next = guide.getByRole('button', { name: 'Next' });
  const target = page.locator('[data-pointed]');
  // The pointer moves on the frame after a press.
  const frames = () => page.evaluate(() => new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on))));
  for (let taps = 0; (await guide.getAttribute('data-step')) !== until; taps++) {
    expect(taps).toBeLessThan(60);
    await frames();
    // A card may lie over the middle of an area, and then takes the tap for it.
    await next.or(target).tap({ force: true });
  }
}

test.beforeEach(({ context }) =>
  context.addInitScript(() => location.host && localStorage.setItem('starbanner.speed', '"instant"')),
);

test('a newcomer follows the guide to Galaxy, strays, reloads, wins, and starts a real game', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('region', { name: 'Galaxy' }).getByRole('link', { name: 'Learn to play' }).click();
  await expect(page.getByRole('button', { name: 'Next' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Place 3 on Coruscant, continue' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(guideOf(page)).toContainText('just cost you 7,500 credits');

  await follow(page, 'build');
  await press(page, 'Go on without building');
  await expect(guideOf(page)).toContainText('try this first');
  await expectAccessible(page);
  await press(page, 'Do it for me');
  await expect(guideOf(page)).toContainText('gather an army');
  await page.reload();
  await expect(guideOf(page)).toContainText('gather an army');

  await follow(page, 'win');
  await page.getByRole('button', { name: /^Place \d on Coruscant, continue/ }).click();
  await page.reload();
  await press(page, 'Go on without building');
  for (const planet of [/^Utapau\./, /^Geonosis\./, /^Jabiim\./, /^Geonosis\./])
    await page.getByRole('button', { name: planet }).tap();
  await press(page, 'To battle');
  await press(page, 'Fight to the end');
  await page.getByRole('dialog', { name: 'Victory' }).getByRole('button', { name: 'Play an easy bot' }).click();
  await expect(page).toHaveURL(/\/m\//);
  await expect(page.locator('[data-planet]')).toHaveCount(42);
});

test('in War Cards, a lesson can be skipped, and the Battle Card waits to be read', async ({ page }) => {
  await page.goto('/learn/warcards');
  await press(page, 'Lesson 1 of 7');
  await expectAccessible(page);
  await press(page, 'Skip this lesson');
  await follow(page, 'battleCard');
  await expect(page.getByRole('group', { name: 'Battle Card' })).toContainText('Missile 4 − defence 2');
});

test('the guide to Campaign leads from the chart to the field and back', async ({ page }) => {
  await page.goto('/learn/campaign');
  await follow(page, 'win');
  await expect(page.getByRole('region', { name: 'Field battle 1, on Utapau' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Utapau\..* Commander: \d troops/ })).toBeVisible();
});
