import { isMatchEvent, shareOf, viewerIndex, withoutUndone } from '../../core/entry.ts';
import type { Game } from '../../core/game.ts';
import { recordOf, type MatchRecord } from '../../core/record.ts';
import type { Viewer } from '../../core/seat.ts';
import type { LogLine } from '../../wire/match.ts';
import type { CatchUp } from '../../wire/online.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { Head, Logged, Setup } from '../store/stored.ts';
import { load, type Held } from './load.ts';
import { seatsOf, seedOf } from './room.ts';

const LOG_LINES = 100;
const CATCH_UP_LINES = 500;
const STRIDE = 128;

export function linesOf(game: Game, entries: readonly Logged[], viewer: Viewer): LogLine[] {
  return entries.flatMap(({ entry, versions }) => {
    const share = shareOf(game, entry, viewer);
    return share ? [{ ...share, version: versions[viewerIndex(viewer)]! }] : [];
  });
}

const isFinal = ({ entry }: Logged) => entry.reach === 'final';

/** One viewer's reading of a log, up to a fixed head. Entries never change, so the match may move on meanwhile. */
export class History {
  readonly #store: Store;
  readonly #game: Game;
  readonly #head: Head;
  readonly #setup: Setup;
  readonly #viewer: Viewer;

  constructor(store: Store, { match, head, setup }: Held, viewer: Viewer) {
    this.#store = store;
    this.#game = match.game;
    this.#head = head;
    this.#setup = setup;
    this.#viewer = viewer;
  }

  /** The last lines before a version, with undone ones left out. */
  async before(version = Infinity): Promise<LogLine[]> {
    let from = await this.#seqAt(version - 1);
    let lines = await this.#onward(from, 0);
    for (;;) {
      const story = withoutUndone(lines).filter((line) => line.version < version);
      if (story.length >= LOG_LINES || from === 0) return story.slice(-LOG_LINES);
      const upTo = from;
      from = Math.max(0, from - STRIDE);
      lines = [...this.#lines(await this.#store.entries(this.#head.id, from, upTo)), ...lines];
    }
  }

  async since(version: number): Promise<CatchUp> {
    const seq = await this.#seqAt(version);
    // Nothing up to a final entry can be undone, so from there the story can be told without its undos.
    const settled = await this.#lastFinal(seq);
    const { match } = await load(this.#store, this.#game, { ...this.#head, seq: settled }, this.#setup);
    const view = structuredClone(match.view(this.#viewer));
    const seen = this.#lines(await this.#store.entries(this.#head.id, settled, seq));
    const story = withoutUndone([...seen, ...(await this.#onward(seq, CATCH_UP_LINES + 1))]);
    for (const { events } of story.filter((line) => line.version <= version)) {
      for (const event of events) if (!isMatchEvent(event)) this.#game.follow(view, event);
    }
    const missed = story.filter((line) => line.version > version);
    return { view, log: missed.slice(0, CATCH_UP_LINES), more: missed.length > CATCH_UP_LINES };
  }

  async record(): Promise<MatchRecord> {
    const { id, seq, room, standing } = this.#head;
    if (!standing.over) throw Refused.as('notOver');
    const { revision, rules } = this.#setup;
    const entries = (await this.#store.entries(id, 0, seq)).map(({ entry }) => entry);
    return recordOf(
      { id: room.game, revision },
      { rules, seats: seatsOf(room), seed: seedOf(this.#setup, room), entries },
    );
  }

  #lines(entries: Logged[]): LogLine[] {
    return linesOf(this.#game, entries, this.#viewer);
  }

  /** The lines after `seq`: as far as it takes for `wanted` of them, and all before, to be past undoing. */
  async #onward(seq: number, wanted: number): Promise<LogLine[]> {
    const { id, seq: end } = this.#head;
    const lines: LogLine[] = [];
    for (let from = seq; from < end; from += STRIDE) {
      const entries = await this.#store.entries(id, from, Math.min(end, from + STRIDE));
      const enough = withoutUndone([...lines, ...this.#lines(entries.slice(0, entries.findLastIndex(isFinal) + 1))]);
      lines.push(...this.#lines(entries));
      if (entries.some(isFinal) && enough.length >= wanted) break;
    }
    return lines;
  }

  async #lastFinal(seq: number): Promise<number> {
    for (let upTo = seq; upTo > 0; upTo -= STRIDE) {
      const final = (await this.#store.entries(this.#head.id, Math.max(0, upTo - STRIDE), upTo)).findLast(isFinal);
      if (final) return final.seq;
    }
    return 0;
  }

  /** The last entry that left the viewer at or below a version. */
  async #seqAt(version: number): Promise<number> {
    const { id, seq, standing } = this.#head;
    const index = viewerIndex(this.#viewer);
    if (version >= standing.viewers[index]![0]) return seq;
    let [low, high] = [Math.max(0, version), seq];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const [logged] = await this.#store.entries(id, middle - 1, middle);
      if (logged!.versions[index]! <= version) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
