import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { playsWebKit } from '../scripts/system.js';
import { DrivenPlayer } from './testing/driven-player.ts';
import { watchPolicy } from './testing/policy-watch.ts';
import { serve } from './testing/server.ts';
import { launch } from './testing/web-drivers.ts';

const ONE_FILE = new URL('../dist/web/starbanner.html', import.meta.url).href;
const LAPTOP = { width: 1150, height: 820 };
/** As near to a phone as these browsers' windows go. */
const NARROW = { width: 500, height: 860 };

const PRIMARY = { css: '[aria-keyshortcuts="Control+Enter"]' };
const CONFIRM = { css: 'dialog[open] button:last-child:not([aria-label])' };

for (const name of ['Firefox', 'WebKit']) {
  test.describe(`in ${name}`, () => {
    test.skip(name === 'WebKit' && !playsWebKit, "WebKit's driver exists only for Linux.");
    let browser, server, site, player;

    test.beforeAll(async () => {
      server = await serve();
      site = await watchPolicy(server.origin);
      browser = await launch(name);
      player = new DrivenPlayer(browser.driver);
    });

    test.afterEach(async () => {
      await writeFile(test.info().outputPath('last.png'), await browser.driver.takeScreenshot(), 'base64');
      expect([...(await player.watched()).faults, ...site.breaches.splice(0)]).toEqual([]);
    });

    test.afterAll(async () => {
      await browser?.close();
      site?.stop();
      await server?.stop();
    });

    test('Galaxy is set up, and played against bots to its last round', async () => {
      await player.open(`${site.origin}/new/galaxy`, LAPTOP);
      await player.press('End after a number of rounds');
      await (await player.find({ css: '[type=range]' })).sendKeys(Key.HOME);
      await player.press('Start the game');
      await player.pressUntil('Replay and review', CONFIRM, 'Play it', 'Suggest');
      expect(await player.text()).toMatch(/Victory|Defeat/i);
    });

    test('War Cards is played from the one file, across a reload', async () => {
      await player.open(`${ONE_FILE}#/new/warcards`, LAPTOP);
      const select = await player.find({ css: 'main select' });
      expect(await select.getCssValue('appearance')).toBe('none');
      await player.press('Start the game');
      await player.pressUntil('Move for me', PRIMARY);
      await player.reload();
      await player.press('Move for me');
      await player.press(PRIMARY);
      await player.press('Menu');
      await player.press('Hand my seat to a bot');
      await player.press(CONFIRM);
      await player.watchUntil('Replay and review');
      expect(await player.text()).toMatch(/After-action report/i);
    });

    test('Campaign is played from the chart to the field and on to victory, in a narrow window', async () => {
      await player.open(`${site.origin}/learn/campaign`, NARROW);
      await player.pressUntil({ css: '[data-step=win]' }, 'Next', { css: '[data-pointed]' });
      await player.pressUntil('Play an easy bot', 'Play it', 'Suggest');
      expect(await player.text()).toMatch(/Victory/i);
    });
  });
}
