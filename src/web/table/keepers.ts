import { banker } from './banker/banker.ts';
import { roller } from './dice/fight.ts';
import { Keeper } from './keeper.ts';
import { referee } from './referee/referee.ts';

export const bankKeeper = new Keeper(banker);
export const fightKeeper = new Keeper(roller);
export const battleKeeper = new Keeper(referee);
