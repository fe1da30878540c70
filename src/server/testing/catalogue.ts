import * as registered from '../catalogue.ts';
import { tender, tenderBots } from './tender.ts';

export const games = [tender, ...registered.games];

export const botsOf = (game) => (game === tender.id ? tenderBots : registered.botsOf(game));

export const TEST_CATALOGUE = import.meta.url;
