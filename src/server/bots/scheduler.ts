import type { Match } from '../../core/match.ts';
import { botsPlayInterlude } from '../../games/interlude.ts';
import { nextDeadline, timeOut } from '../matches/clock.ts';
import { expire } from '../matches/delete.ts';
import { LEASE_MS, nextDue, type MatchEdit } from '../matches/match-edit.ts';
import type { MatchCache } from '../matches/match-cache.ts';
import type { Held } from '../matches/load.ts';
import { isTaken } from '../matches/room.ts';
import { statusOf } from '../matches/summary.ts';
import { isRefused } from '../refused.ts';
import type { Commit, Head } from '../store/stored.ts';
import { BotPacer } from './bot-pacer.ts';
import type { Claim } from './queue.ts';
import { queryFor, type BotQuery, type BotCaller } from './bot-caller.ts';

const CLAIMS_AT_ONCE = 500;

/** After a start or an outage no clock runs out for this long, so that players can come back first. */
const GRACE_MS = 30_000;

/** How long a match whose every bot has failed is left alone. */
const BACK_OFF_MS = 60_000;

/** Nobody else can read or move in a match while an interlude is played out, so a long one is written in parts. */
const PLAY_OUT_MS = 500;

interface Parts {
  cache: MatchCache;
  botCaller: BotCaller;
  report: (error: unknown, match: string) => void;
}

interface Run {
  /** The latest head that may have a turn for a bot, until that has been looked into. */
  next: Head | null;
  done: Promise<void>;
}

function claimFor({ id, room, progress }: Head): Claim {
  return { payer: room.sponsor ?? id, wanted: progress.controls.some(({ bot }) => bot === null) ? 'soon' : 'later' };
}

/** Plays the bots' turns and runs out the clocks. Two servers may do the same work, but only one can commit it. */
export class Scheduler {
  readonly #parts: Parts;
  readonly #running = new Map<string, Run>();
  readonly #pacer = new BotPacer();
  #graceUntil = 0;
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes up what is due. `recovering` takes up what is leased too, since the holder may be this server's last life. */
  async claim(recovering: boolean): Promise<void> {
    const { store, now } = this.#parts.cache.hosting;
    if (recovering) this.#graceUntil = now() + GRACE_MS;
    const heads = await store.claim(now() + (recovering ? LEASE_MS : 0), now() + LEASE_MS, CLAIMS_AT_ONCE);
    await Promise.all(heads.map((head) => this.#takeUp(head).catch((error) => this.#backOff(head.id, error))));
  }

  onCommit({ head, entries }: Commit, match: Match): void {
    if (entries.some(({ request }) => request)) this.#pacer.playerMoved(head.id);
    if (match.dueBot) this.#attend(head);
  }

  /** Time is kept apart from the bots, which may have long to wait for a thread. */
  async #takeUp(head: Head): Promise<void> {
    const { cache } = this.#parts;
    const { id, seq, room, progress } = head;
    if (room.expiresAt !== undefined && room.expiresAt <= cache.hosting.now()) return expire(cache, head);
    const isLate = (at = Infinity) => Math.max(at, this.#graceUntil) <= cache.hosting.now();
    if ((seq === 0 && room.places.every(isTaken)) || isLate(nextDeadline(progress.clock)?.at)) {
      await cache.match(id).change((edit) => {
        // All at once, or a bot would play for the first of two players who have both gone.
        for (let late; (late = nextDeadline(edit.progress.clock)) && isLate(late.at);) {
          edit.play(late.seat, timeOut(edit.match), 'auto');
        }
      });
    }
    if (!this.#running.has(id)) this.#attend(head);
  }

  #attend(head: Head): void {
    const { id } = head;
    const running = this.#running.get(id);
    if (running) running.next = head;
    if (running || this.#stopped) return;
    const run: Run = { next: head, done: Promise.resolve() };
    this.#running.set(id, run);
    run.done = (async () => {
      try {
        for (let next; (next = run.next) && !this.#stopped;) {
          run.next = null;
          if (await this.#step(next)) run.next ??= next;
        }
      } catch (error) {
        await this.#backOff(id, error);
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

  /** Plays a bot's turn, or ends the lease if there is none. True if the answer came too late, and must be sought again. */
  async #step(known: Head): Promise<boolean> {
    const { cache, botCaller } = this.#parts;
    const { id } = known;
    const claim = claimFor(known);
    let head = known;
    const look = (held: Held) => {
      const bot = held.head.room.paused ? undefined : held.match.dueBot;
      head = held.head;
      return bot && queryFor(held, bot.seat, bot.level);
    };
    const pose = () => (cache.match(id).rev < known.rev ? cache.match(id).read(look) : cache.match(id).peek(look));
    const played = await botCaller.call(claim, pose, async (action, query) => {
      await this.#pacer.waitIn(id);
      return cache.match(id).change(async (edit) => {
        edit.payer = claim.payer;
        if (answer(edit, query, action)) await this.#playOut(edit, claim);
        return edit.changed;
      });
    });
    if (played === undefined) await cache.hosting.store.release(head, nextDue(head, this.#graceUntil));
    return played === false;
  }

  async #playOut(edit: MatchEdit, { payer, wanted }: Claim): Promise<void> {
    const { cache, botCaller } = this.#parts;
    const { match, base, setup } = edit;
    const until = performance.now() + PLAY_OUT_MS;
    while (botsPlayInterlude(match)) {
      const bot = match.dueBot;
      if (!bot || this.#stopped || performance.now() > until) return;
      if (!cache.hosting.allowance.letsBotPlay(payer, wanted === 'soon')) return;
      const pose = () => queryFor({ head: { ...base, progress: edit.progress }, setup, match }, bot.seat, bot.level);
      // The match is held meanwhile, so this must not wait behind other matches' turns.
      await botCaller.call({ payer, wanted: 'now' }, pose, (action) =>
        Promise.resolve(edit.play(bot.seat, action, 'auto')),
      );
    }
  }

  async #backOff(id: string, error: unknown): Promise<void> {
    const { cache, report } = this.#parts;
    const { store, now } = cache.hosting;
    if (this.#stopped || isRefused(error, 'noSuchMatch')) return;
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
function answer(edit: MatchEdit, { decision, moves, question: { seat, level } }: BotQuery, action: unknown): boolean {
  const { match, progress } = edit;
  const stands = statusOf(progress, seat).decision === decision && progress.moves[seat] === moves;
  if (edit.room.paused || !stands || !match.waitingFor.includes(seat) || match.botFor(seat) !== level) return false;
  edit.play(seat, action, 'auto');
  return true;
}
