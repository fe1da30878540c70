import { expect, expectAccessible, PHONE, playInstantly, test } from './testing/fixtures.ts';
import { GalaxyPlayer } from './testing/galaxy-player.ts';
import { tinyMatch } from './testing/tiny-galaxy.ts';
import { Commander } from './testing/warcards-player.ts';

/** The first player settles North and keeps 4 troops at home. The second then marches on that home with 5. */
async function marchToBattle(request, sitAt) {
  const options = { start: { troops: 3 }, food: { groupPrice: 0 }, fieldBattleFrom: 4 };
  const { id, links, homes } = await tinyMatch(request, options, 'campaign');
  const [defender, attacker] = await sitAt(links);
  await defender.goOnTo('Movement');
  await defender.march(homes[0], 'North');
  await defender.press(defender.primary);
  await defender.press(defender.button('End turn'));
  if (attacker === defender) await attacker.page.getByRole('button', { name: /^I am / }).click();
  await attacker.goOnTo('Movement');
  await attacker.march(homes[1], homes[0]);
  return { id, planet: homes[0], attacker, defender };
}

async function sit(page, link) {
  await page.goto(link);
  await playInstantly(page);
  return new GalaxyPlayer(page);
}

test('from the chart into a battle fought by hand, and back with the right troops', async ({
  page,
  otherPage,
  request,
}) => {
  const { id, planet, attacker, defender } = await marchToBattle(request, async (links) => [
    await sit(otherPage, links[0]),
    await sit(page, links[1]),
  ]);
  await expect(page.getByRole('group', { name: new RegExp(`to ${planet}`) }).first()).toContainText(
    /≈\d+%.*Field battle/,
  );
  await attacker.press(attacker.primary);
  await attacker.press(attacker.button('Fight'));
  await defender.press(defender.button('Let my general fight'));

  await page.getByLabel('Ready musters').selectOption('Start from militia');
  await attacker.button('Walkers: more').click();
  await attacker.button('Heavy troopers: more').click();
  await attacker.button('Raiders: more').click();
  await expect(page.getByRole('alert')).toContainText('That muster costs 11 points, and you have 10.');
  await expectAccessible(page);
  await attacker.button('Take the field').click();

  const commander = new Commander(page);
  await expect(commander.card('Walkers')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('musters Heavy troopers ×1, Militia ×3, and Walkers ×1');
  await expect(new Commander(otherPage).card('Walkers')).toBeVisible();
  await expect(defender.button('Take command')).toBeVisible();
  await expectAccessible(page);

  const result = page.getByRole('region', { name: `Field battle 1, on ${planet}` });
  const pending = commander.desk.and(page.locator('[data-decision]'));
  for (;;) {
    await expect(pending.or(result)).toBeVisible();
    if (await result.isVisible()) break;
    if (await commander.button('Move for me').isVisible()) await commander.press('Move for me');
    await commander.saving(() => commander.desk.locator('[data-next]').click());
  }

  // The troops are worked out from the blows of the battle, and not from the campaign's own count.
  const { log } = await (await request.get(`/api/matches/${id}/log`)).json();
  const blows = await blowsBefore(request, id, log);
  const lost = blows.flatMap(({ type, unit, units }) =>
    type === 'destroyed' ? unit : type === 'captured' ? units : [],
  );
  const left = [5 - lost.filter((unit) => unit < 5).length, 4 - lost.filter((unit) => unit >= 5).length];
  const holders = left[blows.at(-1).winner === 0 ? 0 : 1];
  await expect(result.getByRole('img')).toHaveText(left.map(String));
  for (const player of [attacker, defender]) {
    await expect(player.planet(planet)).toHaveAccessibleName(
      holders > 0 ? new RegExp(`: ${holders} troops?\\b`) : /Empty/,
    );
  }
  await expectAccessible(page);

  await result.getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByRole('heading', { name: `Battle for ${planet}, replayed` })).toBeVisible();
  await expect(commander.card('Walkers')).toBeVisible();
});

/** Every War Cards event of the match, however many pages its log takes. */
async function blowsBefore(request, id, log) {
  const blows = log.flatMap(({ events }) => events.flatMap(({ type, event }) => (type === 'field' ? event : [])));
  if (log[0].version === 1) return blows;
  const older = await (await request.get(`/api/matches/${id}/log?before=${log[0].version}`)).json();
  return [...(await blowsBefore(request, id, older.log)), ...blows];
}

test.describe('on one phone', () => {
  test.use(PHONE);

  test('a curtain hides each muster, and one click leaves the battle to a general', async ({ page, request }) => {
    const lift = page.getByRole('button', { name: /^I am / });
    const { planet, attacker: player } = await marchToBattle(request, async (links) => {
      const both = await sit(page, links[1]);
      await page.goto(links[0]);
      await lift.click();
      return [both, both];
    });
    await player.press(player.primary);
    await player.press(player.button('Fight'));
    await player.expectAsked(`Defend ${planet}`);
    await player.press(player.button('Fight'));

    await lift.click();
    await page.getByLabel('Ready musters').selectOption('Start from militia');
    await expectAccessible(page);
    await player.button('Take the field').click();
    await expect(lift).toBeVisible();
    await expect(page.getByText('Militia')).toHaveCount(0);
    await lift.click();
    await player.button('Always delegate battles under 10 troops').click();

    await player.button('Let my general fight').click();
    await lift.click();
    await expect(page.getByRole('region', { name: `Field battle 1, on ${planet}` })).toBeVisible();
  });
});
