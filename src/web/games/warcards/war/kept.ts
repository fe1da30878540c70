// The wars in this browser. Each step is read from storage and written back, so two tabs never undo each other.
import { sha256Hex } from '../../../../core/stream.ts';
import { enter } from '../../../../core/journal.ts';
import { refuse, type Refusal } from '../../../../core/refusal.ts';
import { checkWar, journalOf, type WarFile } from '../../../../formats/war.ts';
import { MAX_NAME } from '../../../../games/warcards/index.ts';
import { warJournal, type WarMove } from '../../../../games/warcards/war/index.ts';
import { shelfOf } from '../../../features/library/shelf.ts';

export const warShelf = shelfOf<WarFile>({
  key: 'warcards.wars',
  maxName: MAX_NAME,
  read(json) {
    const file = checkWar(json);
    return file.ok ? file.value : null;
  },
});

/** A name may hold anything, and an address may not. */
export const pathOf = (name: string): string => `/wars/${sha256Hex(name).slice(0, 12)}`;

export const storeWar = (file: WarFile): Refusal | null =>
  warShelf.replace(file.name, file).lasting ? null : refuse(null, 'notLasting');

/** Makes some moves, all or none, and stores the war that they leave. */
export function playOn(file: WarFile, ...moves: WarMove[]): Refusal | null {
  const journal = moves.reduce((so, move) => (so.ok ? enter(warJournal, so.value, move) : so), journalOf(file));
  return journal.ok ? storeWar({ ...file, moves: [...journal.value.moves] }) : journal.refusal;
}

export function playIn(name: string, ...moves: WarMove[]): Refusal | null {
  const file = warShelf.list().find((war) => war.name === name);
  return file ? playOn(file, ...moves) : refuse(null, 'noSuchWar');
}

/** Takes in a war from a file, and gives its name here. A copy that is behind it is brought up to date. */
export function importWar(file: WarFile): string {
  const steps = ({ setup, moves }: WarFile, count: number) => JSON.stringify([setup, moves.slice(0, count)]);
  const here = warShelf.list().find(({ name }) => name === file.name);
  const isBehind = here && steps(here, Infinity) === steps(file, here.moves.length);
  return (isBehind ? warShelf.replace(file.name, file) : warShelf.add(file)).name;
}
