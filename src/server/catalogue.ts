import type { Bots } from '../bots/bot.ts';
import type { Game } from '../core/game.ts';

export { botsOf } from '../bots/registry.ts';
export { games } from '../games/registry.ts';

/** What a server offers. It is a module, named by its URL, so that each bot worker can load it too. */
export interface Catalogue {
  games: readonly Game[];
  botsOf: (game: string) => Bots;
}

export const REGISTERED = import.meta.url;
