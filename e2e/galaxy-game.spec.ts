import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, LAPTOP, PHONE, playInstantly, test } from './testing/fixtures.ts';
import { GalaxyPlayer, RESULT } from './testing/galaxy-player.ts';

test.use(LAPTOP);

const ROUNDS = 6;

/** Checks the first screen of each kind with axe. */
function auditor(page) {
  const audited = new Set();
  return async (question) => {
    const kind = question.replace(/^(Battle for|Defend) .*/, '$1');
    if (!audited.has(kind)) await expectAccessible(page);
    audited.add(kind);
  };
}

async function expectResultOfRecord(page) {
  const result = page.getByRole('dialog');
  const download = page.waitForEvent('download');
  await result.getByRole('button', { name: 'Download the record' }).click();
  const record = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  const { ending } = record.entries.at(-1).events.at(-1);
  await expect(result.getByRole('heading', { level: 2 })).toHaveText(ending.winners.includes(0) ? 'Victory' : 'Defeat');
  await expect(result.getByRole('heading', { level: 3 })).toContainText(['Ada', 'Sable'][ending.winners[0]]);
  return record;
}

test('a game in turns is played from the home page to the victory screen', async ({ page }) => {
  const ada = new GalaxyPlayer(page);
  await ada.setUp({ style: 'In turns', rounds: ROUNDS });
  await playInstantly(page);
  const met = await ada.playUntil(RESULT, auditor(page));

  expect(met).toEqual(expect.arrayContaining(['Reinforcements', 'Movement']));
  expect((await expectResultOfRecord(page)).rules).toMatchObject({ style: 'turns', roundLimit: ROUNDS });
  await ada.button('See the chart').click();
  await expect(page.getByRole('log')).toContainText(/wins\.|share the win/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a simultaneous game is played from the home page to the victory screen', async ({ page }) => {
    const ada = new GalaxyPlayer(page);
    await ada.setUp({ style: 'Simultaneous', rounds: ROUNDS });
    await playInstantly(page);
    await ada.playUntil(RESULT, auditor(page));

    expect((await expectResultOfRecord(page)).rules).toMatchObject({ style: 'simultaneous', roundLimit: ROUNDS });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
