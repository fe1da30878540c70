import type { WarCards } from '../../games/warcards/index.ts';
import type { Bots } from '../bot.ts';
import { easy } from './easy.ts';
import { hard } from './hard.ts';
import { normal } from './normal.ts';
import { random } from './random.ts';

export const warCardsBots: Bots<WarCards> = { random, easy, normal, hard };
