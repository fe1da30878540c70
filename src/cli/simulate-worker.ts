import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botSeats, diceSeedOf, playBout } from '../bots/arena.ts';
import { findingsOf, gather, noFindings, read, type Findings } from '../bots/lab.ts';
import { botsOf, gaugesOf } from '../bots/registry.ts';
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

export interface BatchResult {
  results: Played[];
  findings: Findings;
}

function playGame(batch: Batch, index: number, findings: Findings): Played {
  const { rules, bots, effort, out } = batch;
  const game = gameNamed(batch.game)!;
  const levels = bots.map((_, seat) => bots[entrantAt(seat, index, bots.length)]!);
  const seed = `${batch.seed}/${index}`;
  const entries: Entry[] = [];
  const gauges = gaugesOf(game.id);
  const seats = [...levels.keys()];
  const readings = { origins: [], rounds: [] };
  const onEntry = (entry: Entry, state: unknown) => {
    if (out !== undefined) entries.push(entry);
    read(gauges, state, seats, readings);
  };
  const { outcome, seq } = playBout({ game, bots: botsOf(game.id), rules, levels, seed, effort, onEntry });
  if (out !== undefined) {
    const record = recordOf(game, { rules, seats: botSeats(levels), seed: diceSeedOf(seed), entries });
    const number = String(index + 1).padStart(String(batch.games).length, '0');
    writeFileSync(join(out, `${game.id}-${number}.json`), JSON.stringify(record));
  }
  if (outcome?.winners.length === 1) gather(findings, findingsOf(readings, outcome.winners[0]!));
  return { outcome, actions: seq - 1 };
}

export default function playBatch(batch: Batch): BatchResult {
  const findings = noFindings();
  const results = Array.from({ length: batch.count }, (_, offset) => playGame(batch, batch.first + offset, findings));
  return { results, findings };
}
