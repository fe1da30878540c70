import { choose, expect, expectAccessible, PHONE, playInstantly, test } from './testing/fixtures.ts';
import { carelessRecord, upload } from './testing/records.ts';
import { TINY_MAP } from './testing/tiny-galaxy.ts';
import { button } from './testing/visitors.ts';

test('in War Cards, Suggest gives a deployment with its reason, which the player can still change', async ({
  page,
}) => {
  await page.goto('/');
  await page
    .getByRole('region', { name: 'War Cards' })
    .getByRole('button', { name: /^Play against/ })
    .click();
  await playInstantly(page);
  await button(page, 'Suggest').click();
  await expect(page.getByRole('status').filter({ has: button(page, 'Play it') })).toHaveText(
    /^Deploy .*in ([A-E]1|\d bodies)\b.*\.Play it$/,
  );
  await button(page, 'Play it').click();
  await expect(button(page, 'Play it')).toBeHidden();
  await expect(page.locator('[data-decision=deploy] [data-next]')).not.toHaveText('Deploy for me');
});

const FIVE_AGAINST_FOUR = {
  map: TINY_MAP,
  headStart: false,
  roundLimit: 2,
  start: { troops: 4 },
  food: { groupPrice: 0 },
  fieldBattleFrom: 2,
};

for (const [game, record, board, device] of [
  ['Galaxy', () => carelessRecord('galaxy', { roundLimit: 4 }), '[data-planet]', PHONE],
  ['War Cards', () => carelessRecord('warcards', {}), '[data-unit]', {}],
  ['Campaign', () => carelessRecord('campaign', FIVE_AGAINST_FOUR, ({ field }) => field?.battle), '[data-unit]', {}],
]) {
  test.describe(game, () => {
    test.use(device);

    test("a review draws each side's chances, opens each costly move beside a better one, and lets the worst be tried again", async ({
      page,
    }) => {
      await page.goto('/replay');
      await upload(page, JSON.stringify(record()));
      await button(page, 'Review the game').click();
      await expect(page.getByRole('img', { name: 'Chance of winning' }).locator('polyline')).toHaveCount(2);
      await button(page, 'Compare').first().waitFor();
      const costs = await page.getByText(/^\d+% to win could have been \d+%$/).allTextContents();
      expect([2, 3]).toContain(costs.length);
      if (game === 'Galaxy') await expectAccessible(page);

      await button(page, 'Compare').first().click();
      const comparison = page.getByRole('dialog', { name: 'Played and better' });
      const [played, better] = ['played', 'better'].map((line) => comparison.locator(`[data-line=${line}]`));
      for (const [index, cost] of costs.entries()) {
        await choose(comparison, 'Which decision', String(index + 1));
        const [was, might] = cost.match(/\d+%/g);
        await expect(comparison.getByRole('heading', { level: 3 })).toHaveText([
          `Played: ${was} to win`,
          `Better: ${might} to win`,
        ]);
        for (const line of [played, better]) {
          await expect(line).toBeInViewport({ ratio: 1 });
          await expect(line.locator(board).first()).toBeVisible();
        }
        await expect(better.getByRole('paragraph')).not.toHaveText(await played.getByRole('paragraph').textContent());
      }
      if (game !== 'Campaign') await expectAccessible(page);

      await comparison.getByRole('button', { name: 'Close' }).click();
      await button(page, 'Try again').first().dblclick();
      await page.waitForURL('/m/here-*');
      await expect(button(page, 'Suggest')).toBeEnabled();
      const { pathname } = new URL(page.url());
      await page.goto('/');
      await expect(page.locator(`a[href="${pathname}"]`).first()).toBeVisible();
      await expect(page.locator(`a[href^="/m/"]:not([href="${pathname}"])`)).toHaveCount(0);

      await page.goto(pathname);
      await button(page, 'Menu').click();
      await button(page, 'Resign').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).last().click();
      await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
      await page.waitForURL((url) => url.pathname !== pathname);
      await expect(button(page, 'Suggest')).toBeEnabled();
    });
  });
}
