import { ATTACKER, warCards, type Battle, type Side, type WarCards } from '../../games/warcards/index.ts';
import type { Coach } from '../coach.ts';
import { chanceAt, logOddsOf } from './evaluation.ts';
import { hard } from './hard.ts';
import { Playout, roundCost, seedFrom } from './playout.ts';
import { reasonFor } from './reasons.ts';

export { namedParams } from './reason.ts';

/** The evaluation reads a battle at the end of a round, so one caught earlier is played to there, once for each card. */
function attackersChance(battle: Battle): number {
  if (battle.ending || battle.step === 'ending') return chanceAt(logOddsOf(battle, ATTACKER));
  const turns = Math.min(battle.rules.deck.length, Math.ceil(100 / roundCost(battle)));
  let sum = 0;
  for (let turn = 0; turn < turns; turn++) {
    const { state, luck } = new Playout(battle, battle.round, turn).playThrough(battle.round);
    sum += chanceAt(logOddsOf(state, ATTACKER, luck));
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
    return chanceAt(logOddsOf(state, seat as Side, luck));
  },
};
