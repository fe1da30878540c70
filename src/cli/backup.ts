import { Command } from 'commander';
import { examples, jsonOption, print } from './output.ts';
import { storeOption } from './server-options.ts';

export const backup = new Command('backup')
  .description('save the whole store as a new SQLite file; servers may keep running')
  .argument('<file>', 'the file to make; serve it with --db, or copy it into PostgreSQL')
  .addOption(storeOption())
  .addOption(jsonOption())
  .addHelpText('after', examples('backup starbanner-monday.db'))
  .action(async (file: string, flags: { db: string; json?: boolean }) => {
    const { backUp } = await import('../server/store/copy.ts');
    const saved = await backUp(flags.db, file);
    print(
      flags,
      { file, ...saved },
      () => `Saved to ${file}. Matches: ${saved.matches}. Log entries: ${saved.entries}.`,
    );
  });
