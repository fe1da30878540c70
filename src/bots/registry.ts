import type { Bots } from './bot.ts';

const botsByGame = new Map<string, Bots>([]);

export function botsOf(game: string): Bots {
  const bots = botsByGame.get(game);
  if (!bots) throw new Error(`The game ${game} has no bots.`);
  return bots;
}
