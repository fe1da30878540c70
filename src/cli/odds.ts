import { Command } from 'commander';
import { oddsGalaxy } from './odds-galaxy.ts';
import { oddsWarCards } from './odds-warcards.ts';
import { examples } from './output.ts';

export const odds = new Command('odds')
  .description('exact chances in combat')
  .addCommand(oddsGalaxy)
  .addCommand(oddsWarCards)
  .addHelpText('after', examples('odds galaxy --attack 5 --defend 4', 'odds warcards --attack 6 --defence 3'));
