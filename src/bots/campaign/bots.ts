import { BOT_LEVELS, type BotLevel } from '../../core/seat.ts';
import { campaign, oddsOf, type Campaign } from '../../games/campaign/index.ts';
import type { Bot, Bots } from '../bot.ts';
import { galaxyBots, inStyles } from '../galaxy/bots.ts';
import { EASY, HARD, NORMAL } from '../galaxy/doctrine.ts';
import { warCardsBots } from '../warcards/index.ts';
import { proposedMuster } from './muster.ts';

const DOCTRINES = { easy: EASY, normal: NORMAL, hard: HARD };

const botOf = (level: BotLevel): Bot<Campaign> => ({
  decide(view, seat, thinking) {
    const { field, rules } = view;
    const open = campaign.choices(view, seat)!;
    switch (open.at) {
      case 'chart':
        return (level === 'random' ? galaxyBots.random : inStyles(DOCTRINES[level], oddsOf(rules))).decide(
          view.galaxy,
          seat,
          thinking,
        );
      case 'muster':
        return { type: 'muster', units: proposedMuster(field!, open.side, rules) };
      case 'field':
        return {
          type: 'field',
          action: warCardsBots[level === 'hard' ? 'normal' : level].decide(field!.battle!, open.side, thinking),
        };
      case 'beaten':
        return open.mayFightAgain ? { type: 'fightAgain' } : { type: 'retreat', to: open.retreats[0]! };
    }
  },
});

export const campaignBots = Object.fromEntries(BOT_LEVELS.map((level) => [level, botOf(level)])) as Bots<Campaign>;
