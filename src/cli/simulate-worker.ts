import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botSeats, diceSeedOf, playBout } from '../bots/arena.ts';
import { botsOf } from '../bots/registry.ts';
import { entrantAt, type Played } from '../bots/tournament.ts';
import type { Entry } from '../core/entry.ts';
import { recordOf } from '../core/record.ts';
import type { BotLevel } from '../core/seat.ts';
import { gameNamed } from '../games/registry.ts';

/** A run of games from one simulation. Each depends only on its number, so any worker gives the same result. */
export interface Batch {
  game: string;
  rules: unknown;
  bots: BotLevel[];
  seed: string;
  effort: number;
  out: string | undefined;
  games: number;
  first: number;
  count: number;
}

function playGame(batch: Batch, index: number): Played {
  const { rules, bots, effort, out } = batch;
  const game = gameNamed(batch.game)!;
  const levels = bots.map((_, seat) => bots[entrantAt(seat, index, bots.length)]!);
  const seed = `${batch.seed}/${index}`;
  const entries: Entry[] = [];
  const onEntry = out === undefined ? undefined : (entry: Entry) => entries.push(entry);
  const { outcome, seq } = playBout({ game, bots: botsOf(game.id), rules, levels, seed, effort, onEntry });
  if (out !== undefined) {
    const record = recordOf(game, { rules, seats: botSeats(levels), seed: diceSeedOf(seed), entries });
    const number = String(index + 1).padStart(String(batch.games).length, '0');
    writeFileSync(join(out, `${game.id}-${number}.json`), JSON.stringify(record));
  }
  return { outcome, actions: seq - 1 };
}

export default function playBatch(batch: Batch): Played[] {
  return Array.from({ length: batch.count }, (_, offset) => playGame(batch, batch.first + offset));
}
