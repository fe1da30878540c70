import type { GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import type { Bots } from '../bot.ts';
import { EASY, NORMAL } from './doctrine.ts';
import { plannerOf } from './planner.ts';
import { random } from './random.ts';

const normal = plannerOf(NORMAL);

export const galaxyBots: Bots<GalaxyTypes> = { random, easy: plannerOf(EASY), normal, hard: normal };
