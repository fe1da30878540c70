import { Command } from 'commander';
import type { Holdings } from '../games/galaxy/holdings.ts';
import { collected, readOptions } from './game-options.ts';
import { columns, examples, jsonOption, orFail, print, wholeNumber } from './output.ts';

type Flags = Holdings & { credits: number; option?: string[]; json?: boolean };

async function run(flags: Flags): Promise<void> {
  const [{ ledgerOf, planetsEmptied }, { optionsSchema }, { parse }] = await Promise.all([
    import('../games/galaxy/ledger.ts'),
    import('../games/galaxy/rules.ts'),
    import('../core/parse.ts'),
  ]);
  const options = await readOptions(flags.option ?? [], optionsSchema);
  const figures = await orFail(parse(optionsSchema, options, 'badOptions'));
  const ledger = ledgerOf(flags, flags.credits, figures);
  print(flags, ledger, () => {
    const line = (name: string, credits: number, unpaid = 0, fate = '') => [
      name,
      credits.toLocaleString('en', { signDisplay: 'negative' }).padStart(12),
      unpaid > 0 ? `${fate}: ${unpaid}` : '',
    ];
    const accounts = columns([
      line('Carried over', flags.credits),
      line('Income', ledger.income),
      line('Food', -ledger.food, ledger.rebelTroops, 'troops that rebel'),
      line('Maintenance', -ledger.maintenance, ledger.rebelShips, 'ships that rebel'),
      line('Fuel', -ledger.fuel, ledger.groundedShips, 'ships grounded'),
      line('Left', ledger.credits),
    ]);
    const emptied = planetsEmptied(flags, ledger.rebelTroops);
    const lost = `\nPlanets that the rebels must leave empty: ${emptied}. You choose which, so they are still counted above.`;
    return `${accounts}\n\nReinforcements due: ${ledger.reinforcements}. Build points: ${ledger.buildPoints}.${emptied > 0 ? lost : ''}`;
  });
}

const planets = wholeNumber(0, 1000);
const units = wholeNumber(0, 1_000_000);
const credits = wholeNumber(0, 1e12);

export const ledger = new Command('ledger')
  .description("one turn's accounts in Galaxy, for a player who buys nothing")
  .option('--capital <n>', 'capitals held', planets, 0)
  .option('--mining <n>', 'mining planets held', planets, 0)
  .option('--agricultural <n>', 'agricultural planets held', planets, 0)
  .option('--shipyard <n>', 'shipyards held', planets, 0)
  .option('--energy <n>', 'energy planets held', planets, 0)
  .option('--troops <n>', 'troops, counted after placing', units, 0)
  .option('--ships <n>', 'ships, counted after placing', units, 0)
  .option('--credits <n>', 'credits carried over', credits, 0)
  .option('--bonus <n>', 'the bonuses of whole sectors, added up', credits, 0)
  .option('--option <name=value>', 'a house rule, such as food.groupPrice=5000; may be repeated', collected)
  .addOption(jsonOption())
  .addHelpText('after', examples('ledger --capital 1 --agricultural 1 --energy 2 --troops 8 --credits 2500'))
  .action(run);
