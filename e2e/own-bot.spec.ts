import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from './testing/fixtures.ts';

test("the manual's bot imports the package, and plays a match to its end over HTTP", async ({ server }) => {
  const manual = await readFile(new URL('../docs/own-bot.md', import.meta.url), 'utf8');
  // The results folder is inside the package, so `starbanner` resolves there as it does for a user.
  const file = test.info().outputPath('bot.mjs');
  await writeFile(file, /```js\n(.*?)```/s.exec(manual)[1]);
  const { stdout } = await promisify(execFile)(process.execPath, [file, server.origin]);
  expect(stdout).toMatch(/^I (won|lost)\.\n$/);
});
