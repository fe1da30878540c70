import type { GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import type { Bots } from '../bot.ts';
import { random } from './random.ts';

export const galaxyBots: Bots<GalaxyTypes> = { random, easy: random, normal: random, hard: random };
