import { ATTACKER, warCards, type Battle, type Side, type WarCards } from '../../games/warcards/index.ts';
import type { Coach } from '../coach.ts';
import { chanceAt, logOddsOf } from './evaluation.ts';
import { quietOf } from './features.ts';
import { hard } from './hard.ts';
import { Playout, roundCost, seedFrom } from './playout.ts';
import { reasonFor } from './reasons.ts';

export { namedParams } from './reason.ts';

/** The evaluation learned mostly from plain bots, and is a little too sure of a lead over a better one. */
const SURENESS = 0.9;
/** A battle that has lasted this long is as likely as not to go nowhere. */
const LONG_BATTLE = 35;

/** A side's chance at the end of a round. W22: a lead is worth less as the battle drags on, or quiet rounds add up. */
function chanceOf(battle: Battle, side: Side, luck?: readonly number[]): number {
  const logOdds = logOddsOf(battle, side, luck);
  if (!Number.isFinite(logOdds)) return chanceAt(logOdds);
  const decisive = (1 - quietOf(battle) ** 1.5) / (1 + (battle.round / LONG_BATTLE) ** 2);
  return 0.5 + decisive * (chanceAt(SURENESS * logOdds) - 0.5);
}

/** The evaluation reads a battle at the end of a round, so one caught earlier is played to there, once for each card. */
function attackersChance(battle: Battle): number {
  if (battle.ending || battle.step === 'ending') return chanceOf(battle, ATTACKER);
  const turns = Math.min(battle.rules.deck.length, Math.ceil(100 / roundCost(battle)));
  let sum = 0;
  for (let turn = 0; turn < turns; turn++) {
    const { state, luck } = new Playout(battle, battle.round, turn).playThrough(battle.round);
    sum += chanceOf(state, ATTACKER, luck);
  }
  return sum / turns;
}

export const warCardsCoach: Coach<WarCards> = {
  chances(state) {
    const chance = attackersChance(state);
    return [chance, 1 - chance];
  },

  advise(view, seat, thinking) {
    const action = hard.decide(view, seat, thinking);
    return { action, reason: reasonFor(view, seat as Side, warCards.choices(view, seat)!, action) };
  },

  weighs: ({ pending }, seat) => pending?.decision === 'move' && pending.side === seat,

  tryOut(view, seat, actions, dice) {
    const seed = seedFrom(dice);
    const playout = new Playout(warCards.imagine(view, dice), seed);
    for (const action of actions) {
      // Other cards can bring other questions, and then the rest of the actions no longer answer them.
      if (warCards.check(playout.state, seat, action)) break;
      playout.act(seat as Side, action);
    }
    const { state, luck } = playout.playThrough(view.round);
    return chanceOf(state, seat as Side, luck);
  },
};
