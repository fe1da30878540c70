import { Command } from 'commander';
import { oddsGalaxy } from './odds-galaxy.ts';
import { examples } from './output.ts';

export const odds = new Command('odds')
  .description('exact chances in combat')
  .addCommand(oddsGalaxy)
  .addHelpText('after', examples('odds galaxy --attack 5 --defend 4'));
