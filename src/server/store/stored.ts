import type { Control } from '../../core/control.ts';
import type { Entry } from '../../core/entry.ts';
import type { Status } from '../../core/status.ts';
import type { Seat, SeatSpec } from '../../core/seat.ts';
import type { Seed } from '../../core/stream.ts';
import type { ChatLine, PushTarget } from '../../wire/online.ts';

// These shapes are on users' disks: a change to one needs a migration.

/** What is fixed when a match is made. */
export interface Setup {
  revision: number;
  options: unknown;
  rules: unknown;
  /** The server's share of the dice seed. */
  secret: string;
  /** Seeds the bots' guesses and derived tokens. Unlike the secret, it is never shown. */
  salt: string;
  /** For a match begun elsewhere. The first `seq` entries are in the log from the start, and count once it is full. */
  begun?: { seq: number; earlier: NonNullable<Seed['earlier']>; humans: Seat[] };
}

export interface Place {
  /** A human's seat has a name once it is taken. Before that, a name says whom it is kept for. */
  spec: SeatSpec;
  nonce: string;
  /** Digests. A human's seat with none is free. */
  tokens: string[];
  /** The player whose devices prove the seat too, and those who held it before a substitute. */
  player?: string;
  formerPlayers?: string[];
  /** The seat's private lines up to this number were another player's. */
  chatFrom?: number;
  joinKey?: string;
  lastChat?: { key: string; number: number };
  pushTargets?: PushTarget[];
}

/** Who sits where, and all else that changes without being part of the game. */
export interface Room {
  game: string;
  hints: boolean;
  commitment: string;
  /** Digests. */
  invite: string;
  host: string;
  /** The player who has the host's powers too. */
  hostPlayer?: string;
  /** The latest devices of its players to be signed out, whose open sockets must stop. */
  signedOut?: string[];
  title?: string;
  club?: string;
  paused?: true;
  places: Place[];
  chatLines: number;
  rematch?: string;
  /** How many rematches were made and then deleted. Each has an id of its own. */
  rematchesGone?: number;
  rematchOf?: string;
  /** A salted hash of the address that made the match, at whose expense its bots think and write. */
  sponsor?: string;
  /** Until somebody joins: when the match is deleted. */
  expiresAt?: number;
}

export interface Clock {
  seconds: number;
  /** By seat. One that is not waited for keeps its last deadline, which an undo brings back. */
  deadlines: (number | null)[];
  running: Seat[];
  /** Whether the running clocks were started for several seats at once. */
  together: boolean;
  /** The seats that have had their one extra period in this turn. */
  extended?: Seat[];
  /** The interlude that was under way when the deadlines were last set. */
  interlude?: number;
  pausedAt: number | null;
  pauseVotes: Seat[];
}

/** Where the game stands, so that a list of matches needs no engine. */
export interface Progress {
  waitingFor: Seat[];
  over: boolean;
  winners: Seat[];
  placings?: Seat[][];
  controls: readonly Control[];
  deserted?: boolean;
  generals?: Seat[];
  /** By `viewerIndex`. */
  viewers: [version: number, decision: number, canUndo: boolean][];
  /** Under fog, by `viewerIndex`: whom each takes to be waited for. */
  fog?: Pick<Status, 'waitingFor' | 'generals'>[];
  /** How many entries each seat has made. */
  moves: number[];
  /** The bytes of each seat's entries that it could still be undoing, and that memory must therefore hold. */
  unsettled?: number[];
  /** What the log, chat and snapshots have been counted as taking in the store. */
  bytes?: number;
  clock: Clock | null;
}

/** All that changes in a match, but for its log. */
export interface Head {
  id: string;
  /** Rises with every commit, and orders racing writers. */
  rev: number;
  /** The length of the log. */
  seq: number;
  room: Room;
  progress: Progress;
}

export interface Logged {
  /** Counted from 1. */
  seq: number;
  entry: Entry;
  /** The entry as it is stored. */
  text: string;
  /** Each viewer's version after it, by `viewerIndex`. */
  versions: number[];
  /** Digests of the request that made it. */
  request?: { key: string; action: string };
}

/** One step of one match, written whole or not at all. */
export interface Commit {
  /** Its `rev` is one more than that of the head that it replaces. */
  head: Head;
  roomChanged: boolean;
  /** When a bot or a clock next needs a server. */
  dueAt: number | null;
  entries: Logged[];
  chat: ChatLine[];
  snapshot?: { revision: number; text: string };
}
