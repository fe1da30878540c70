import type { Game } from '../core/game.ts';
import { campaign } from './campaign/game.ts';
import { galaxy } from './galaxy/galaxy.ts';
import { warCards } from './warcards/game.ts';

export const games: readonly Game[] = [galaxy, warCards, campaign];

export const gameNamed = (id: string): Game | undefined => games.find((game) => game.id === id);
