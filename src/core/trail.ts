import { dropLast, isMatchEvent, isUndoable, type Entry } from './entry.ts';
import type { Game, GameTypes } from './game.ts';
import type { Seat } from './seat.ts';

/** Older entries settle, so that a seat that never draws chance cannot grow a match without end. */
const MAX_OPEN_ENTRIES = 2000;

/**
 * What can still be undone: the state as it stood at the last final entry, and the entries since. Undo takes entries
 * out and folds the rest again, so it leaves alone what other seats have planned in secret meanwhile.
 */
export interface Trail<T extends GameTypes> {
  settled: T['state'];
  open: Entry<T>[];
}

export function fold<T extends GameTypes>(game: Game<T>, state: T['state'], entry: Entry<T>): void {
  for (const event of entry.events) if (!isMatchEvent(event)) game.apply(state, event);
}

export function extend<T extends GameTypes>(game: Game<T>, trail: Trail<T>, entry: Entry<T>): void {
  const { settled, open } = trail;
  const answers = entry.reach === 'table' && open.some(({ seat, reach }) => reach === 'table' && seat !== entry.seat);
  if (answers || entry.reach === 'final') for (const earlier of open.splice(0)) fold(game, settled, earlier);
  if (entry.reach === 'final') fold(game, settled, entry);
  else if (open.push(entry) > MAX_OPEN_ENTRIES) fold(game, settled, open.shift()!);
}

/** The seat's last own choice, with whatever its bot did after it, which the bot would only do again. */
export function undoableBy<T extends GameTypes>({ open }: Trail<T>, seat: Seat): Entry<T>[] {
  const own = open.filter((entry) => entry.seat === seat && isUndoable(entry.reach));
  const last = own.findLastIndex((entry) => !entry.auto);
  return last < 0 ? [] : own.slice(last);
}

export function takeOut<T extends GameTypes>({ open }: Trail<T>, seat: Seat, count: number): void {
  dropLast(open, count, (entry) => entry.seat === seat && isUndoable(entry.reach));
}

export function stateAtEnd<T extends GameTypes>(game: Game<T>, { settled, open }: Trail<T>): T['state'] {
  const state = game.clone(settled);
  for (const entry of open) fold(game, state, entry);
  return state;
}
