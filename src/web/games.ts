import { campaign } from './campaign/entry.ts';
import { galaxy } from './galaxy/entry.ts';
import type { GameEntry } from './game-page.ts';
import { warCards } from './warcards/entry.ts';

export const gameEntries: readonly GameEntry[] = [galaxy, warCards, campaign];

export const entryOf = (id: string): GameEntry | undefined => gameEntries.find((entry) => entry.id === id);
