import type { Held } from '../../data/held-seats.ts';
import { recall, remember } from '../../data/storage.ts';
import { slotBeside, slotsOf } from './drafts.ts';
import { shelfOf, type Named } from './shelf.ts';
import { SHELVES } from '../../../wire/players.ts';

const DRAFTS = /^(map-draft|warcards\.builder)\b/;
/** That of the shelf with the shortest names. */
const MAX_NAME = 40;

const alike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
export const isNamed = (json: unknown): json is Named => typeof (json as Partial<Named> | null)?.name === 'string';

/** Adds things to a shelf of any kind. One whose name is taken gets a number. Gives each one's name there, by its own. */
export function mergeShelf(key: string, theirs: unknown[]): Map<string, string> {
  const read = (json: unknown) => (isNamed(json) ? json : null);
  const add = (item: Named) => shelfOf({ key, maxName: Math.max(MAX_NAME, item.name.length), read }).add(item).name;
  return new Map(
    theirs
      .filter(isNamed)
      .reverse()
      .map((item) => [item.name, add(item)]),
  );
}

function mergeSeats(ours: Partial<Held>, theirs: Partial<Held>): Partial<Held> {
  // A seat may have been given a new token, which the one that was opened last is likelier to have.
  const [older, newer] = (theirs.openedAt ?? 0) > (ours.openedAt ?? 0) ? [ours, theirs] : [theirs, ours];
  const nonces = (older.nonces ?? newer.nonces) && { ...older.nonces, ...newer.nonces };
  return { ...older, ...newer, tokens: { ...older.tokens, ...newer.tokens }, nonces };
}

/**
 * Joins another browser's value to this one's under the same key. Things that a person made are both kept, and of two
 * settings this browser's stands. False for a game at the table, of which a tool holds only one.
 */
export function mergeValue(key: string, theirs: unknown): boolean {
  const ours = recall(key);
  if (alike(ours, theirs) || typeof theirs !== 'object' || theirs === null) return true;
  if (SHELVES.some((shelf) => shelf === key) && Array.isArray(theirs)) mergeShelf(key, theirs);
  else if (DRAFTS.test(key)) {
    if (!slotsOf(key).some((slot) => alike(recall(slot), theirs))) remember(slotBeside(key), theirs);
  } else if (key.startsWith('match.')) remember(key, mergeSeats(ours as Held, theirs));
  else if (key.startsWith('learn.')) {
    const [here, there] = [ours, theirs] as { won?: boolean }[];
    remember(key, { ...there, ...here, won: here!.won || there!.won });
  }
  return !('format' in theirs && theirs.format === 'starbanner-table');
}
