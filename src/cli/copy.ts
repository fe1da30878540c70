import { Command } from 'commander';
import { printable } from '../server/store/location.ts';
import { examples, jsonOption, print } from './output.ts';
import { storeOption } from './server-options.ts';

export const copy = new Command('copy')
  .description('copy the whole store into an empty one, such as from SQLite into PostgreSQL')
  .argument('<target>', 'a postgres:// URL or a SQLite file, with no match in it')
  .addOption(storeOption())
  .addOption(jsonOption())
  .addHelpText('after', examples('copy postgres://starbanner@localhost/starbanner --db starbanner.db'))
  .action(async (target: string, flags: { db: string; json?: boolean }) => {
    const { copyStore } = await import('../server/store/copy.ts');
    const copied = await copyStore(flags.db, target);
    print(
      flags,
      copied,
      () => `Copied to ${printable(target)}. Matches: ${copied.matches}. Log entries: ${copied.entries}.`,
    );
  });
