import type { Game } from '../core/game.ts';
import { warCards } from './warcards/game.ts';

export const games: readonly Game[] = [warCards];

export const gameNamed = (id: string): Game | undefined => games.find((game) => game.id === id);
