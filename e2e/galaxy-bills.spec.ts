import { expect, expectAccessible, PHONE, test } from './testing/fixtures.ts';
import { GalaxyPlayer } from './testing/galaxy-player.ts';
import { reach } from './testing/reach.ts';

test.use(PHONE);

/** Ships that are cheap to buy and ruinous to keep. */
const OVERSTRETCHED = {
  start: { troops: 12, credits: 60_000 },
  food: { groupPrice: 0 },
  ships: { fighter: { price: 3000 }, corvette: { price: 6000, delay: 1 }, destroyer: { price: 9000, delay: 1 } },
};

for (const [bill, heading] of [
  ['maintenance', 'Ships desert'],
  ['fuel', 'Fuel runs short'],
]) {
  test(`unpaid ${bill} asks which ships, with a choice proposed`, async ({ page, baseURL }) => {
    const options = { ...OVERSTRETCHED, [bill]: { groupPrice: 1_000_000, perPlanet: 1 } };
    await page.goto(await reach(baseURL, 'galaxy', options, ({ step }) => step === bill));
    const player = new GalaxyPlayer(page);
    expect(await player.question()).toBe(heading);
    await expectAccessible(page);
    await expect(player.primary).toHaveText(/^Confirm \((\d+) of \1 chosen\)$/);
    const { x, width } = await page
      .getByRole('button', { name: /: more$/ })
      .first()
      .boundingBox();
    expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    await player.press(player.primary);
    await expect(player.title).not.toHaveText(heading);
  });
}
