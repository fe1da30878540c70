import { inflateSync } from 'node:zlib';
import { choose, expect, expectAccessible, LAPTOP, PHONE, test } from './testing/fixtures.ts';

const MM_PER_POINT = 25.4 / 72;

/** The size of each page in millimetres, and the drawing commands of the first. */
async function printed(page) {
  await page.evaluate(() => document.fonts.ready);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
    points.map((length) => Math.round(length * MM_PER_POINT)).join(' x '),
  );
  const [, contents] = /\/Contents (\d+) 0 R/.exec(pdf);
  const [, stream] = new RegExp(`\\n${contents} 0 obj.*?stream\\n(.*?)\\nendstream`, 's').exec(pdf);
  return { sizes, drawing: inflateSync(Buffer.from(stream, 'latin1')).toString('latin1') };
}

/** How many millimetres of paper lie between the first two cut marks, under every scaling that the file applies. */
function cutPitch(drawing) {
  const scales = [1];
  const marks = [];
  for (const line of drawing.split('\n')) {
    const words = line.split(' ');
    if (line === 'q') scales.push(scales.at(-1));
    else if (line === 'Q') scales.pop();
    else if (words.at(-1) === 'cm') scales.push(scales.pop() * words[0]);
    else if (line.endsWith(' -3 m')) marks.push(words[0] * scales.at(-1) * MM_PER_POINT);
  }
  return marks[1] - marks[0];
}

test.use(LAPTOP);

test('a dropped army prints at true size on both papers, with the rest of the game', async ({ page }) => {
  await page.goto('/print/warcards');
  const buffer = Buffer.from('12 levies\n1 knight');
  await page.locator('input[type=file]').setInputFiles({ name: 'Bowmen.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('figure', { name: /Bowmen \(attacker\)/ })).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Print 15 pages' })).toBeVisible();
  for (const part of ["The defender's cards", 'The field', 'Terrain pieces', 'Markers'])
    await page.getByText(part).first().click();
  await expectAccessible(page);
  for (const [paper, size] of [
    ['A4', '210 x 297'],
    ['Letter', '216 x 279'],
  ]) {
    await choose(page, 'Paper', paper);
    const { sizes, drawing } = await printed(page);
    expect(sizes).toEqual(new Array(4).fill(size));
    expect(cutPitch(drawing)).toBeCloseTo(63.5, 1);
  }

  // The marks are only worth their size if the cards lie between them.
  await page.emulateMedia({ media: 'print' });
  const pitch = await page
    .locator('[data-detail]')
    .evaluateAll(([first, second]) => second.getBoundingClientRect().x - first.getBoundingClientRect().x);
  expect((pitch * 25.4) / 96).toBeCloseTo(63.5, 1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Galaxy prints as a poster, and its reference keeps to one page', async ({ page }) => {
    await page.goto('/print/galaxy');
    await expect(page.getByRole('figure', { name: /The Known Galaxy, row/ })).toHaveCount(4);
    await expect(page.getByRole('button', { name: 'Print 12 pages' })).toBeVisible();
    for (const part of ['Planet cards', 'Reinforcement cards']) await page.getByText(part).first().click();
    await page.getByRole('combobox', { name: 'Size' }).selectOption({ label: 'A poster of up to 2 pages' });
    await choose(page, 'Paper', 'Letter');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
    expect((await printed(page)).sizes).toEqual(new Array(4).fill('216 x 279'));

    const reference = page
      .getByRole('figure', { name: /One-page reference/ })
      .locator('[data-printed] > div')
      .first();
    await expect(reference).toContainText('Food: 7,500 for each group of 5 troops');
    expect(await reference.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
  });
});

test('the reference sheet takes any stack limit that a battle can be set up with', async ({ page }) => {
  await page.goto('/print/warcards');
  const more = page.getByRole('button', { name: 'Stack limit: more' });
  for (let limit = 0; limit < 30; limit++) await more.click();
  await expect(page.getByText('An area holds at most 30 units of one side.').first()).toBeAttached();
});
