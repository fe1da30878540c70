import * as registered from '../catalogue.ts';
import * as own from './tender.js';

export const games = [...own.games, ...registered.games];

export const botsOf = (game) => (game === own.tender.id ? own : registered).botsOf(game);

export const TEST_CATALOGUE = import.meta.url;
