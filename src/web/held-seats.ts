import type { Seat } from '../core/seat.ts';
import { recall, remember, rememberedKeys } from './storage.ts';

/** What this browser holds of one match. Each match has its own key, so two tabs never overwrite each other's. */
export interface Held {
  id: string;
  tokens: Record<Seat, string>;
  hostToken?: string;
  invite?: string;
  /** Spares the home page from asking again. */
  over?: true;
  openedAt: number;
}

const PREFIX = 'match.';

export function heldIn(id: string): Held {
  const stored = recall(PREFIX + id) as Partial<Held> | null;
  return { ...stored, id, tokens: { ...stored?.tokens }, openedAt: Number(stored?.openedAt) || 0 };
}

/** Adds to what is held, and marks the match as just opened. */
export function hold(id: string, more: Partial<Omit<Held, 'id' | 'openedAt'>> = {}): Held {
  const before = heldIn(id);
  const held = { ...before, ...more, tokens: { ...before.tokens, ...more.tokens }, openedAt: Date.now() };
  remember(PREFIX + id, held);
  return held;
}

export const forget = (id: string): void => remember(PREFIX + id, null);

export const seatsOf = (held: Pick<Held, 'tokens'>): Seat[] => Object.keys(held.tokens).map(Number);

/** The last opened first. */
export function heldMatches(): Held[] {
  return rememberedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => heldIn(key.slice(PREFIX.length)))
    .sort((one, other) => other.openedAt - one.openedAt);
}
