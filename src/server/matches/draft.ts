import type { Entry } from '../../core/entry.ts';
import type { Match } from '../../core/match.ts';
import type { BotLevel, Seat } from '../../core/seat.ts';
import type { ChatLine } from '../../wire/online.ts';
import { SIZES } from '../limits.ts';
import { orThrow } from '../refused.ts';
import type { Clock, Commit, Head, Logged, Place, Room, Setup, Standing } from '../store/stored.ts';
import { clockAfter, nextDeadline } from './clock.ts';
import { setUp, type Held } from './load.ts';
import { isTaken } from './room.ts';
import { standingOf } from './summary.ts';

const ENTRIES_PER_SNAPSHOT = 50;

/** How long a server may keep a due match to itself without a sign of life. */
export const LEASE_MS = 5000;

/** The first seat that a bot must decide for. */
export function dueBot(match: Match): { seat: Seat; level: BotLevel } | undefined {
  if (match.seq >= SIZES.entries) return undefined;
  for (const seat of match.waitingFor) {
    const level = match.botFor(seat);
    if (level) return { seat, level };
  }
  return undefined;
}

/** A change to a match that is not on disk yet. Nobody else may see it. */
export class Draft {
  readonly base: Head;
  readonly setup: Setup;
  readonly now: number;
  readonly entries: Logged[] = [];
  readonly chat: ChatLine[] = [];
  readonly #snapshotAt: number;
  match: Match;
  room: Room;
  standing: Standing;

  constructor({ head, setup, match, snapshotAt }: Held, now: number) {
    this.base = head;
    this.setup = setup;
    this.now = now;
    this.#snapshotAt = snapshotAt;
    this.match = match;
    this.room = head.room;
    this.standing = head.standing;
  }

  get changed(): boolean {
    return this.room !== this.base.room || this.standing !== this.base.standing;
  }

  play(seat: Seat, action: unknown, by: 'auto' | Logged['request']): void {
    const entry = orThrow(this.match.submit(seat, action, by === 'auto'), this.room.game);
    this.#log(entry, by === 'auto' ? undefined : by);
  }

  amend(seat: Seat, changes: Partial<Place>): void {
    const { places } = this.room;
    this.room = { ...this.room, places: places.with(seat, { ...places[seat]!, ...changes }) };
  }

  /** Before the start, a seat's player and nonce are part of the set-up. The match starts once it is full. */
  reseat(seat: Seat, place: Place): void {
    this.room = { ...this.room, places: this.room.places.with(seat, place) };
    this.match = setUp(this.match.game, this.setup, this.room);
    this.standing = standingOf(this.match, this.standing);
    this.startIfFull();
  }

  startIfFull(): void {
    if (this.match.seq === 0 && this.room.places.every(isTaken)) this.#log(this.match.start());
  }

  setClock(clock: Clock): void {
    this.standing = { ...this.standing, clock };
  }

  /** What to write, and what to hold once it is written. */
  finish(): { commit: Commit; held: Held } {
    const { base, match, room, standing, entries, chat, setup } = this;
    const head = { id: base.id, rev: base.rev + 1, seq: match.seq, room, standing };
    // The server that writes a bot's turn takes its lease in the same breath.
    const dueAt = dueBot(match) ? this.now + LEASE_MS : (nextDeadline(standing.clock)?.at ?? null);
    const commit: Commit = { head, roomChanged: room !== base.room, dueAt, entries, chat };
    if (match.seq - this.#snapshotAt >= ENTRIES_PER_SNAPSHOT) {
      commit.snapshot = { revision: match.game.revision, state: match.snapshot() };
    }
    return { commit, held: { head, setup, match, snapshotAt: commit.snapshot ? match.seq : this.#snapshotAt } };
  }

  #log(entry: Entry, request?: Logged['request']): void {
    const { match } = this;
    const logged: Logged = { seq: match.seq, entry, versions: [], request };
    // Listed first: from here on the match in memory is ahead of the disk, whatever else fails.
    this.entries.push(logged);
    const moves = this.standing.moves.map((count, seat) => count + Number(seat === entry.seat));
    const clock = this.standing.clock && clockAfter(this.standing.clock, match, entry, this.now);
    this.standing = standingOf(match, { moves, clock });
    logged.versions = this.standing.viewers.map(([version]) => version);
  }
}
