import { botMatch } from './testing/bot-match.ts';
import { expect, expectAccessible, test } from './testing/fixtures.ts';
import { upload } from './testing/records.ts';
import { button } from './testing/visitors.ts';

for (const [game, options] of [
  ['galaxy', { roundLimit: 7 }],
  ['warcards', {}],
]) {
  test(`a finished game of ${game} is checked, stepped, played and scrubbed`, async ({ page, request }) => {
    const { id, record } = await botMatch(request, game, options);
    await page.goto(`/replay/${id}`);
    const rolls = record.entries.flatMap(({ rolls = [] }) => rolls).length / 2;
    const report = page.getByRole('dialog', { name: 'The dice check out' });
    await expect(report).toContainText(`All ${rolls.toLocaleString('en')} rolls`);
    await expect(report.getByRole('row')).toHaveCount(3);
    await expectAccessible(page);
    await button(page, 'Watch the replay').click();

    const position = page.getByRole('slider', { name: 'Position in the game' });
    const opening = await page.getByRole('main').textContent();
    await button(page, 'Step forward').click();
    await expect(position).toHaveValue('1');
    await button(page, 'Play').click();
    await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThan(2);
    await position.fill('20');
    await button(page, 'Step back').click();
    await expect(position).toHaveValue('19');
    await expect(page.getByRole('main')).not.toHaveText(opening);
    await expectAccessible(page);
    await position.fill('0');
    await expect(page.getByRole('main')).toHaveText(opening);

    await page.getByLabel('Whose view').selectOption('0');
    await position.fill(await position.getAttribute('max'));
    await expect(page.getByRole('dialog')).toBeVisible();
  });
}

test('an uploaded record is shown, an altered one is called so, and another file is refused by name', async ({
  page,
  request,
}) => {
  const { record } = await botMatch(request, 'galaxy', { roundLimit: 2 });
  await page.goto('/');
  await page.getByRole('link', { name: 'Replay a record' }).click();
  await upload(page, 'Dear Bo,');
  await expect(page.getByRole('alert')).toHaveText('game.json is not a record: it is not JSON.');

  await upload(page, `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('dialog', { name: 'The dice check out' })).toBeVisible();

  record.entries[0].rolls[1] = (record.entries[0].rolls[1] % 6) + 1;
  await page.reload();
  await upload(page, JSON.stringify(record));
  await expect(page.getByRole('dialog', { name: 'The check failed' })).toContainText('altered at entry 0');
});
