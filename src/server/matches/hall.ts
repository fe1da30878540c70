import { isRefused, Refused } from '../refused.ts';
import { isMatchId } from '../secrets.ts';
import { HostedMatch, type Hosting } from './hosted-match.ts';

const IDLE_MS = 5 * 60_000;
const MAX_IN_MEMORY = 5000;

/** The matches that this server has to hand. */
export class Hall {
  readonly hosting: Hosting;
  readonly #matches = new Map<string, HostedMatch>();

  constructor(hosting: Hosting) {
    this.hosting = hosting;
  }

  get inMemory(): number {
    return [...this.#matches.values()].filter((hosted) => hosted.inMemory).length;
  }

  /** Use it at once: one that is kept while idle may have been replaced. */
  match(id: string): HostedMatch {
    if (!isMatchId(id)) throw Refused.as('noSuchMatch');
    let hosted = this.#matches.get(id);
    if (!hosted) this.#matches.set(id, (hosted = new HostedMatch(id, this.hosting)));
    return hosted;
  }

  /** Brings a match's watchers up to a commit that was made elsewhere. */
  async wake(id: string, rev: number): Promise<void> {
    const hosted = this.#matches.get(id);
    if (!hosted || hosted.audience.size === 0 || hosted.rev >= rev) return;
    try {
      await hosted.read(() => {});
    } catch (error) {
      if (!isRefused(error, 'noSuchMatch')) throw error;
    }
  }

  /** Looks for such commits in every watched match. */
  async poll(): Promise<void> {
    const ids = [...this.#matches.values()].filter(({ audience }) => audience.size > 0).map(({ id }) => id);
    const revs = await this.hosting.store.revs(ids);
    await Promise.all(ids.map((id) => this.wake(id, revs.get(id) ?? Infinity)));
  }

  /** Lets go of idle matches, and of the longest idle if there are too many. Watchers stay, and cost little. */
  sweep(): void {
    const idleBefore = this.hosting.now() - IDLE_MS;
    let excess = this.inMemory - MAX_IN_MEMORY;
    const idle = [...this.#matches.values()].filter(({ idleSince }) => idleSince < Infinity);
    if (excess > 0) idle.sort((a, b) => a.idleSince - b.idleSince);
    for (const hosted of idle) {
      if (hosted.inMemory && (excess-- > 0 || hosted.idleSince < idleBefore)) hosted.unload();
      if (!hosted.inMemory && hosted.audience.size === 0) this.#matches.delete(hosted.id);
    }
  }
}
