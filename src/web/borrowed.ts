import { BORROWED as campaign } from './campaign/catalogues.ts';

/** Apart from `games.ts`, which leads to every screen and so cannot be imported by their parts. */
const BORROWED = new Map([['campaign', campaign]]);

/** For a game built on others: the catalogues that word the refusals which its own leave out. */
export const borrowedBy = (game: string): string[] => BORROWED.get(game) ?? [];
