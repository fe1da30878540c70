import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { parse } from '../../core/parse.ts';
import { refuse } from '../../core/refusal.ts';
import { streamOf } from '../../core/stream.ts';
import { orThrow, Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { Head, Room, Setup } from '../store/stored.ts';
import { seatsOf, seedOf } from './room.ts';

/** A match in memory, exactly as it is on disk. */
export interface Held {
  head: Head;
  setup: Setup;
  match: Match;
  /** The `seq` of the latest snapshot that this server knows of. */
  snapshotAt: number;
}

const ENTRIES_AT_ONCE = 1000;

export function gameOf(games: readonly Game[], id: string): Game {
  const game = games.find((offered) => offered.id === id);
  if (game) return game;
  throw Refused.as('noSuchGame', { game: id.slice(0, 40), games: games.map((offered) => offered.id).join(', ') });
}

/** The match before its first entry. */
export function setUp(game: Game, setup: Setup, room: Room): Match {
  const { revision } = setup;
  if (revision > game.revision) throw new Refused(refuse(null, 'newerRules', { revision }));
  // The schema fills in what later rules have added.
  const rules = revision < game.revision ? orThrow(parse(game.rulesSchema, setup.rules, 'badRecord')) : setup.rules;
  return Match.setUp(game, rules, seatsOf(room), streamOf(seedOf(setup, room)));
}

/** The match as it stood after entry `head.seq`. */
export async function load(store: Store, game: Game, head: Head, setup: Setup): Promise<Held> {
  const { id, seq, room } = head;
  const snapshot = setup.revision > game.revision ? undefined : await store.snapshot(id, seq, game.revision);
  const match = snapshot ? new Match(game, snapshot, streamOf(seedOf(setup, room))) : setUp(game, setup, room);
  const snapshotAt = match.seq;
  while (match.seq < seq) {
    const entries = await store.entries(id, match.seq, Math.min(seq, match.seq + ENTRIES_AT_ONCE));
    for (const { entry } of entries) match.absorb(entry);
  }
  return { head, setup, match, snapshotAt };
}
