#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { army } from './army.ts';
import { backup } from './backup.ts';
import { battle } from './battle.ts';
import { copy } from './copy.ts';
import { ledger } from './ledger.ts';
import { map } from './map.ts';
import { matches } from './matches.ts';
import { odds } from './odds.ts';
import { examples, note } from './output.ts';
import { replay } from './replay.ts';
import { serve } from './serve.ts';
import { simulate } from './simulate.ts';

/** Each imports its engine or server only when it runs, so that every command starts quickly. */
const commands = [serve, matches, ledger, odds, simulate, replay, battle, army, map, backup, copy];

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

const program = new Command('starbanner')
  .description('Tabletop war games, played in the browser.')
  .version(version)
  .addHelpText('after', examples('serve --port 8080', 'replay --help'));
for (const command of commands) program.addCommand(command);

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Not commander's default command, which would take a mistyped command for an argument of `serve`.
const typed = process.argv.slice(2);
const namesNone = typed.length === 0 || /^--(?!help$|version$)/.test(typed[0]!);

try {
  await program.parseAsync(namesNone ? ['serve', ...typed] : typed, { from: 'user' });
} catch (error) {
  const { message, cause } = error as Error;
  note(`error: ${message}${cause instanceof Error && !message.includes(cause.message) ? ` (${cause.message})` : ''}`);
  process.exitCode = 1;
}
