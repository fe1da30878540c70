import type { Bots } from './bot.ts';
import { galaxyBots } from './galaxy/bots.ts';
import { warCardsBots } from './warcards/index.ts';

const botsByGame = new Map<string, Bots>([
  ['galaxy', galaxyBots],
  ['warcards', warCardsBots],
]);

export function botsOf(game: string): Bots {
  const bots = botsByGame.get(game);
  if (!bots) throw new Error(`The game ${game} has no bots.`);
  return bots;
}
