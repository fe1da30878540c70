import { getPriority, setPriority } from 'node:os';
import { fastDice } from '../../core/dice.ts';
import type { Tagged } from '../../core/game.ts';
import type { BotLevel, Seat } from '../../core/seat.ts';
import { loadCatalogue } from '../catalogue.ts';

/** All that a bot is told. */
export interface Question {
  game: string;
  level: BotLevel;
  view: unknown;
  seat: Seat;
  /** Seeds its guesses. */
  seed: string;
}

// Players' requests come first. Only on Linux does this lower one thread rather than the whole server.
try {
  if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));
} catch {
  // Some sandboxes forbid it, and bots think as well without.
}

export default async function think({
  catalogue,
  game,
  level,
  view,
  seat,
  seed,
}: Question & { catalogue: string }): Promise<Tagged> {
  const { botsOf } = await loadCatalogue(catalogue);
  return botsOf(game)[level].decide(view, seat, { dice: fastDice(seed), effort: 1 });
}
