import { pick } from '../../core/dice.ts';
import type { BotLevel, Seat } from '../../core/seat.ts';
import { campaign, oddsOf, type Action, type Campaign, type ChoicesAt, type View } from '../../games/campaign/index.ts';
import type { GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { ATTACKER } from '../../games/warcards/index.ts';
import type { Bot, Bots, Thinking } from '../bot.ts';
import { retreat, retreatBelow } from '../galaxy/battles.ts';
import { inStyles } from '../galaxy/bots.ts';
import { EASY, HARD, NORMAL } from '../galaxy/doctrine.ts';
import { searcherOf } from '../galaxy/hard.ts';
import { random } from '../galaxy/random.ts';
import { foresightOf } from './foresight.ts';
import { fieldAction } from './general.ts';
import { drawOrder } from './muster.ts';
import { musterOf } from './orders-of-battle.ts';

const DOCTRINES = { easy: EASY, normal: NORMAL, hard: HARD };

/** How far from the best muster each level strays, in log odds. */
export const LAXITY: Record<BotLevel, number> = { random: 0.5, easy: 0.3, normal: 0.15, hard: 0.1 };

/** A beaten attacker keeps what is left of his force by calling off, so he goes on only with the better odds. */
const FIGHT_AGAIN_FROM = 0.5;

function strategist(level: BotLevel, { rules }: View): Bot<GalaxyTypes> {
  if (level === 'random') return random;
  return level === 'hard' ? searcherOf(foresightOf(rules)) : inStyles(DOCTRINES[level], oddsOf(rules));
}

function afterDefeat(level: BotLevel, view: View, seat: Seat, open: ChoicesAt<'beaten'>, { dice }: Thinking): Action {
  const { side, planet, retreats, mayFightAgain, chanceToHold } = open;
  const again = { type: 'fightAgain' } as const;
  if (level === 'random') {
    const leave: Action = side === ATTACKER ? { type: 'callOff' } : { type: 'retreat', to: pick(retreats, dice) };
    return mayFightAgain ? pick([again, leave], dice) : leave;
  }
  if (side === ATTACKER) return 1 - chanceToHold >= FIGHT_AGAIN_FROM ? again : { type: 'callOff' };
  const mind = { ...positionOf(view.galaxy, seat, oddsOf(view.rules)), doctrine: DOCTRINES[level], dice };
  return mayFightAgain && chanceToHold >= retreatBelow(mind, planet) ? again : retreat(mind, planet, retreats);
}

const botOf = (level: BotLevel): Bot<Campaign> => ({
  decide(view, seat, thinking) {
    if (!view.field && !view.beaten) return strategist(level, view).decide(view.galaxy, seat, thinking);
    const open = campaign.choices(view, seat) as ChoicesAt<'muster' | 'field' | 'beaten'>;
    switch (open.at) {
      case 'muster': {
        const order = drawOrder(view.field!, open.side, view.rules, LAXITY[level], thinking.dice);
        return { type: 'muster', units: musterOf(order, open) };
      }
      case 'field':
        return { type: 'field', action: fieldAction(level, view, seat, open, thinking) };
      case 'beaten':
        return afterDefeat(level, view, seat, open, thinking);
    }
  },
});

export const campaignBots: Bots<Campaign> = {
  random: botOf('random'),
  easy: botOf('easy'),
  normal: botOf('normal'),
  hard: botOf('hard'),
};
