import { drawsIn, isMatchAction, standingEntries } from '../../../core/entry.ts';
import type { Game } from '../../../core/game.ts';
import type { MatchRecord } from '../../../core/record.ts';
import type { Seat, SeatSpec } from '../../../core/seat.ts';
import { MAX_EARLIER, type Seed } from '../../../core/stream.ts';
import { valueOf } from '../api.ts';
import { begin, newSeed } from './open.ts';

const depthOf = ({ earlier }: Seed): number => (earlier ? 1 + depthOf(earlier) : 0);

/** The same first draws, and then new ones, since the player has seen what the old ones were. */
function freshAfter(seed: Seed, draws: number): Seed {
  if (seed.earlier && draws <= seed.earlier.draws) return freshAfter(seed.earlier, draws);
  if (depthOf(seed) === MAX_EARLIER) return seed;
  return { ...newSeed(), earlier: { ...seed, draws } };
}

/**
 * Makes a match in this browser that stands as a record did before an entry, and gives its id. The pupil plays on
 * against bots. The record must be of today's rules.
 */
export function tryAgain(game: Game, record: MatchRecord, entry: number, pupil: Seat, name: string): Promise<string> {
  const before = standingEntries(record.entries).slice(0, entry);
  const seed = freshAfter(record.seed, drawsIn(before));
  const seats = record.seats.map((spec, seat): SeatSpec => {
    if (seat === pupil) return { kind: 'human', name };
    return spec.kind === 'bot' ? spec : { kind: 'bot', level: 'master' };
  });
  const { revision, rules } = record;
  const table = { game: game.id, revision, options: null, rules, seats, hints: true };
  return begin(game, table, seed, (match) => {
    const played = before
      .slice(1)
      .flatMap(({ seat, action, auto }) =>
        isMatchAction(action) ? [] : [valueOf(match.act(seat!, action, auto === true || seat !== pupil))],
      );
    // A seat that changes hands does not keep its standing orders. One that is out can give none.
    const changed = [...seats.keys()].filter((seat) => seats[seat]!.kind !== record.seats[seat]!.kind);
    const orders = changed.flatMap((seat) =>
      (game.ownCommand ?? []).map((order) => match.act(seat, order, seat !== pupil)),
    );
    return [...played, ...orders.flatMap((order) => (order.ok ? [order.value] : []))];
  });
}
