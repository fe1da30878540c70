import type { Rates } from '../limits.ts';

/** How much bots' thinking each address has had lately. */
export class Allowance {
  readonly #reserveMs: number;
  /** Milliseconds of thinking earned in each millisecond. */
  readonly #refill: number;
  readonly #now: () => number;
  /** When each address's reserve will be full again. */
  readonly #fullAt = new Map<string, number>();

  constructor(rates: Rates | null, now: () => number) {
    this.#reserveMs = rates ? rates.botSeconds * 1000 : Infinity;
    this.#refill = rates ? rates.botSecondsPerMinute / 60 : 1;
    this.#now = now;
  }

  spend(address: string, ms: number): void {
    this.#fullAt.set(address, Math.max(this.#now(), this.#fullAt.get(address) ?? 0) + ms / this.#refill);
  }

  /** How long until the address may have more; 0 if it may now. */
  waitMs(address: string): number {
    return Math.max(0, (this.#fullAt.get(address) ?? 0) - this.#now() - this.#reserveMs / this.#refill);
  }

  sweep(): void {
    for (const [address, fullAt] of this.#fullAt) if (fullAt <= this.#now()) this.#fullAt.delete(address);
  }
}
