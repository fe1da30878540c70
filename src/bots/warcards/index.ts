import type { WarCards } from '../../games/warcards/index.ts';
import type { Bots } from '../bot.ts';
import { random } from './random.ts';

export const warCardsBots: Bots<WarCards> = { random, easy: random, normal: random, hard: random };
