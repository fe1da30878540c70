import { expect, expectAccessible, playInstantly, test } from './testing/fixtures.ts';
import { botMatch } from './testing/bot-match.ts';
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

test("a review draws each side's chances, and shows a costly move beside a better one", async ({ page, request }) => {
  const { id } = await botMatch(request, 'galaxy', { roundLimit: 7 }, ['random', 'easy']);
  await page.goto(`/replay/${id}`);
  await button(page, 'Review the game').click();
  await expect(page.getByRole('img', { name: 'Chance of winning' }).locator('polyline')).toHaveCount(2);
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(/\d+% could have been \d+%/);
  await expectAccessible(page);

  await button(page, 'Show').first().click();
  const chart = page.getByRole('group', { name: /^Star chart/ });
  const played = await chart.innerHTML();
  await page.getByText(/^Better: /).click();
  await expect.poll(() => chart.innerHTML()).not.toBe(played);
});
