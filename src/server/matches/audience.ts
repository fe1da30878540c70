import { isDeepStrictEqual } from 'node:util';
import { undoIn } from '../../core/entry.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import { changesOf, type ServerMessage } from '../../wire/live.ts';
import { breathe } from '../breathe.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { Head, Logged } from '../store/stored.ts';
import { chatFor } from './chat.ts';
import { clockInfo } from './clock.ts';
import { History, linesOf } from './history.ts';
import { bytesOf, type Held } from './load.ts';
import { viewerOf, type Proof } from './room.ts';
import { pageOf, seatInfos, statusOf } from './summary.ts';

/** News that comes to more than this for all its watchers is sent in parts. Any message costs as much as some bytes. */
const QUICK_BYTES = 256 * 1024;
const MESSAGE_BYTES = 2000;

/** A page that follows a match. */
export interface Watcher {
  send(message: ServerMessage): void;
  /** Says why it can follow no further, and hangs up. */
  dismiss(why: Refused): void;
}

interface Watching {
  token: Proof;
  viewer: Viewer;
  /** The head that it has been brought up to. */
  told: Head;
}

const seating = ({ room, seq, progress }: Head) => [seatInfos(room), room.paused, seq > 0 || progress.controls];
const shownClock = ({ progress }: Head, viewer: Viewer) => progress.clock && clockInfo(progress, viewer);

/** Tells each watcher of one match its own share of what is on disk. One who may learn nothing is sent nothing. */
export class Audience {
  readonly #store: Store;
  readonly #watchers = new Map<Watcher, Watching>();

  constructor(store: Store) {
    this.#store = store;
  }

  get size(): number {
    return this.#watchers.size;
  }

  includes(seat: Seat): boolean {
    return [...this.#watchers.values()].some(({ viewer }) => viewer === seat);
  }

  async admit(watcher: Watcher, token: Proof, held: Held): Promise<void> {
    const { head } = held;
    const viewer = viewerOf(head.room, token);
    const messages = [await this.#whole(held, viewer), ...(await this.#chat(head, viewer, 0))];
    this.#watchers.set(watcher, { token, viewer, told: head });
    for (const message of messages) watcher.send(message);
  }

  leave(watcher: Watcher): void {
    this.#watchers.delete(watcher);
  }

  dismissAll(why: Refused): void {
    for (const watcher of this.#watchers.keys()) this.#dismiss(watcher, why);
  }

  /** `entries` are the latest of the log. A watcher who has missed earlier ones gets the whole again. */
  async publish(held: Held, entries: readonly Logged[]): Promise<void> {
    const long = this.#watchers.size * (MESSAGE_BYTES + bytesOf(entries)) > QUICK_BYTES;
    for (const [watcher, watching] of this.#watchers) {
      if (watching.told.rev === held.head.rev) continue;
      try {
        if (long) await breathe();
        const messages = await this.#news(held, entries, watching);
        watching.told = held.head;
        for (const message of messages) watcher.send(message);
      } catch (error) {
        this.#dismiss(watcher, error instanceof Refused ? error : Refused.as('serverFault', {}, error));
      }
    }
  }

  #dismiss(watcher: Watcher, why: Refused): void {
    this.leave(watcher);
    watcher.dismiss(why);
  }

  async #news(held: Held, entries: readonly Logged[], { token, viewer, told }: Watching): Promise<ServerMessage[]> {
    const { head } = held;
    const roomChanged = head.room !== told.room;
    if (roomChanged && viewerOf(head.room, token) !== viewer) throw Refused.as('badToken');
    const chat = roomChanged ? await this.#chat(head, viewer, told.room.chatLines) : [];

    const [before, after] = [statusOf(told.progress, viewer), statusOf(head.progress, viewer)];
    const lines = linesOf(held.match.game, entries, viewer);
    const reseated = (roomChanged || told.seq === 0) && !isDeepStrictEqual(seating(told), seating(head));
    const { rematch } = head.room;
    const rematchGone = rematch === undefined && told.room.rematch !== undefined;
    if (reseated || rematchGone || before.version + lines.length !== after.version || lines.some(undoIn)) {
      return [await this.#whole(held, viewer), ...chat];
    }

    const messages: ServerMessage[] = [];
    const clock = shownClock(head, viewer);
    if (clock && !isDeepStrictEqual(clock, shownClock(told, viewer))) messages.push({ type: 'clock', clock });
    messages.push(...changesOf(before, lines, after));
    if (rematch !== told.room.rematch) messages.push({ type: 'rematch', id: rematch! });
    return [...messages, ...chat];
  }

  async #whole(held: Held, viewer: Viewer): Promise<ServerMessage> {
    const log = await new History(this.#store, held, viewer).before();
    // Sending it is the costly part, and there may be hundreds to send.
    await breathe();
    return { type: 'whole', match: pageOf(held, viewer), log };
  }

  async #chat(head: Head, viewer: Viewer, after: number): Promise<ServerMessage[]> {
    const lines = await chatFor(this.#store, head, viewer, after, head.room.chatLines);
    return lines.length > 0 ? [{ type: 'chat', lines }] : [];
  }
}
