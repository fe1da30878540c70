import type { Game } from '../core/game.ts';

export const games: readonly Game[] = [];

export const gameNamed = (id: string): Game | undefined => games.find((game) => game.id === id);
