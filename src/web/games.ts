import { galaxy } from './galaxy/entry.ts';
import type { GameEntry } from './game-page.ts';

export const gameEntries: readonly GameEntry[] = [galaxy];

export const entryOf = (id: string): GameEntry | undefined => gameEntries.find((entry) => entry.id === id);
