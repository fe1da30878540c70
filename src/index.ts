// The library: what a bot needs. All of it is a promise to other people's programs, so add to it sparingly.
import type { Game } from './core/game.ts';
import { campaign as campaignEngine, type Campaign as CampaignTypes } from './games/campaign/index.ts';
import { warCards as warCardsEngine, type WarCards as WarCardsTypes } from './games/warcards/index.ts';

export { fastDice, type Dice } from './core/dice.ts';
export { tableOf, type Game, type GameTypes } from './core/game.ts';
export type { Refusal } from './core/refusal.ts';
export { galaxy, type GalaxyTypes } from './games/galaxy/galaxy.ts';
export { conquestChance } from './games/galaxy/odds.ts';
export { attackOdds } from './games/warcards/odds.ts';
export type { CampaignTypes, WarCardsTypes };

export const warCards: Game<WarCardsTypes> = warCardsEngine;
export const campaign: Game<CampaignTypes> = campaignEngine;
