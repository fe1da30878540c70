import type { Match } from '../../core/match.ts';
import { nextDeadline } from '../matches/clock.ts';
import { dueBot, LEASE_MS, type Draft } from '../matches/draft.ts';
import type { Hall } from '../matches/hall.ts';
import { statusOf } from '../matches/summary.ts';
import { isRefused } from '../refused.ts';
import type { Commit } from '../store/stored.ts';
import type { Allowance } from './allowance.ts';
import { Beat } from './beat.ts';
import { puzzleFor, type Puzzle, type Thinker } from './thinker.ts';

const CLAIMS_AT_ONCE = 500;

/** After a start or an outage no clock runs out for this long, so that players can come back first. */
const GRACE_MS = 30_000;

/** How long a match whose every bot has failed is left alone. */
const BACK_OFF_MS = 60_000;

/** Nobody else can read or move in a match while an interlude is played out, so a long one is written in parts. */
const PLAY_OUT_MS = 500;

interface Parts {
  hall: Hall;
  thinker: Thinker;
  allowance: Allowance;
  report: (error: unknown, match: string) => void;
}

/** Plays the bots' turns and runs out the clocks. Two servers may do the same work, but only one can commit it. */
export class Duties {
  readonly #parts: Parts;
  readonly #running = new Map<string, { again: boolean; done: Promise<void> }>();
  readonly #beat = new Beat();
  #graceUntil = 0;
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes up what is due. `recovering` takes up what is leased too, since the holder may be this server's last life. */
  async claim(recovering: boolean): Promise<void> {
    const { store, now } = this.#parts.hall.hosting;
    if (recovering) this.#graceUntil = now() + GRACE_MS;
    const ids = await store.claim(now() + (recovering ? LEASE_MS : 0), now() + LEASE_MS, CLAIMS_AT_ONCE);
    for (const id of ids) this.#attend(id);
  }

  onCommit({ head, entries }: Commit, match: Match): void {
    if (entries.some(({ request }) => request)) this.#beat.playerMoved(head.id);
    if (dueBot(match)) this.#attend(head.id);
  }

  #attend(id: string): void {
    const running = this.#running.get(id);
    if (running) running.again = true;
    if (running || this.#stopped) return;
    const run = { again: true, done: Promise.resolve() };
    this.#running.set(id, run);
    run.done = (async () => {
      try {
        while (run.again && !this.#stopped) {
          run.again = false;
          if (await this.#step(id)) run.again = true;
        }
      } catch (error) {
        if (!this.#stopped && !isRefused(error, 'noSuchMatch')) await this.#backOff(id, error);
      } finally {
        this.#running.delete(id);
      }
    })();
  }

  /** Starts nothing more, and settles once the work in hand has. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  /** Does the next thing that the match needs, and says whether to look again. */
  async #step(id: string): Promise<boolean> {
    const { hall, thinker, allowance } = this.#parts;
    const { store, now } = hall.hosting;
    const hosted = hall.match(id);
    const { head, puzzle } = await hosted.peek((held) => {
      const bot = dueBot(held.match);
      return { head: held.head, puzzle: bot && puzzleFor(held, bot.seat, bot.level) };
    });

    const payer = hosted.sponsor ?? id;
    if (puzzle && allowance.waitMs(payer) === 0) {
      await thinker.solve(puzzle, payer, async (action) => {
        await this.#beat.waitIn(id);
        await hall.match(id).change(async (draft) => {
          if (answer(draft, puzzle, action)) await this.#playOut(draft, payer);
        });
      });
      return true;
    }

    const moved = await hall.match(id).change((draft) => {
      draft.startIfFull();
      const deadline = nextDeadline(draft.standing.clock);
      if (deadline && Math.max(deadline.at, this.#graceUntil) <= draft.now) {
        draft.play(deadline.seat, draft.match.interlude?.delegate ?? { type: 'handOver' }, 'auto');
      }
      return draft.changed || draft.base.rev !== head.rev;
    });
    if (moved) return true;
    const deadline = nextDeadline(head.standing.clock);
    const dueAt = puzzle ? now() + allowance.waitMs(payer) : deadline && Math.max(deadline.at, this.#graceUntil);
    await store.release(head, dueAt ?? null);
    return false;
  }

  /** An interlude that bots alone decide goes into one commit, so that players see it resolve at once. */
  async #playOut(draft: Draft, payer: string): Promise<void> {
    const { thinker, allowance } = this.#parts;
    const { match, base, setup } = draft;
    const until = performance.now() + PLAY_OUT_MS;
    while (match.interlude?.seats.every((seat) => match.botFor(seat))) {
      const bot = dueBot(match);
      if (!bot || this.#stopped || performance.now() > until || allowance.waitMs(payer) > 0) return;
      const puzzle = puzzleFor({ head: { ...base, standing: draft.standing }, setup, match }, bot.seat, bot.level);
      await thinker.solve(puzzle, payer, (action) => Promise.resolve(draft.play(bot.seat, action, 'auto')));
    }
  }

  async #backOff(id: string, error: unknown): Promise<void> {
    const { hall, report } = this.#parts;
    const { store, now } = hall.hosting;
    report(error, id);
    if (isRefused(error, 'storeUnavailable')) return;
    try {
      for (const head of await store.heads([id])) await store.release(head, now() + BACK_OFF_MS);
    } catch (failure) {
      report(failure, id);
    }
  }
}

/** An answer that has been overtaken is dropped, and the match is looked at afresh. */
function answer(draft: Draft, { decision, moves, question: { seat, level } }: Puzzle, action: unknown): boolean {
  const { match, standing } = draft;
  const stands = statusOf(standing, seat).decision === decision && standing.moves[seat] === moves;
  if (!stands || !match.waitingFor.includes(seat) || match.botFor(seat) !== level) return false;
  draft.play(seat, action, 'auto');
  return true;
}
