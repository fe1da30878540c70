import {
  ATTACKER,
  isReserve,
  unitsOf,
  warCards,
  type Battle,
  type Side,
  type WarCards,
} from '../../games/warcards/index.ts';
import type { Coach } from '../coach.ts';
import { winnerOf } from './evaluation.ts';
import { quietOf } from './features.ts';
import { ROUND_OVER, type Moment } from './master/figures.ts';
import { Judge } from './master/judge.ts';
import { warCardsMaster } from './master/master.ts';
import { NETWORK } from './master/network.ts';
import { Playout, roundCost, seedFrom } from './playout.ts';
import { reasonFor } from './reasons.ts';
import { chanceAt } from '../../core/dice.ts';

/** A battle that has lasted this long is as likely as not to go nowhere. */
const LONG_BATTLE = 65;
/** The network learned against weaker defenders. It overrates the attacker before a castle, and in a battle past this size. */
const USUAL_UNITS = 24;
const FIELD = { sureness: 1.1, uphill: 0 };
const CASTLE = { sureness: 0.9, uphill: 0.7 };

/** The attacker's chance. W22: a lead is worth less as a battle drags on, which self-play seldom lets it do. */
function chanceOf(battle: Battle, judge: Judge, luck?: readonly number[]): number {
  const learned = judge.logOdds(battle, ATTACKER, luck);
  if (winnerOf(battle) !== undefined) return chanceAt(learned);
  const { sureness, uphill } = battle.rules.castle ? CASTLE : FIELD;
  const crowd = Math.min(1, Math.max(0, Math.log(battle.units.length / USUAL_UNITS)));
  const decisive = (1 - 0.4 * quietOf(battle) ** 4) / (1 + (battle.round / LONG_BATTLE) ** 4);
  return 0.5 + decisive * (chanceAt(sureness * learned - uphill - crowd) - 0.5);
}

/** The same, once the cards of the round are drawn. */
function chanceAfter(playout: Playout, judge: Judge): number {
  const { state, luck } = playout.playThrough(playout.state.round);
  return chanceOf(state, judge, luck);
}

/** The network reads a battle between its moves. One caught among its attacks is played on, once for each card. */
function attackersChance(battle: Battle): number {
  const { step, pending, round } = battle;
  const rated = (moment: Moment, state = battle) => chanceOf(state, new Judge(NETWORK, battle, moment));
  if (battle.ending || step === 'ending') return rated(ROUND_OVER);
  if (pending?.decision === 'move')
    return step === 'attackerMoves' ? rated(ROUND_OVER, { ...battle, round: round - 1 }) : rated(ATTACKER);
  if (step === 'attackerMoves') return rated(ATTACKER);
  const turns = Math.min(battle.rules.deck.length, Math.ceil(100 / roundCost(battle)));
  const judge = new Judge(NETWORK, battle, ROUND_OVER);
  let sum = 0;
  for (let turn = 0; turn < turns; turn++) sum += chanceAfter(new Playout(battle, round, turn), judge);
  return sum / turns;
}

export const warCardsCoach: Coach<WarCards> = {
  chances(state) {
    const chance = attackersChance(state);
    return [chance, 1 - chance];
  },

  advise(view, seat, thinking) {
    const action = warCardsMaster.decide(view, seat, thinking);
    return { action, reason: reasonFor(view, seat as Side, warCards.choices(view, seat)!, action) };
  },

  weighs: ({ pending }, seat) => (pending?.decision === 'move' && pending.side === seat ? 'move' : null),

  tryOut(view, seat, actions, dice) {
    const seed = seedFrom(dice);
    const playout = new Playout(warCards.imagine(view, dice), seed);
    for (const action of actions) {
      // Other cards can bring other questions, and then the rest of the actions no longer answer them.
      if (warCards.check(playout.state, seat, action)) break;
      playout.act(seat as Side, action);
    }
    const afield = unitsOf(playout.state, ATTACKER).some(({ area }) => !isReserve(view.rules, area));
    // The attacker's move is rated as it stands, since the network knows a better defender than a playout does.
    const chance =
      seat === ATTACKER && afield && ['attackerMoves', 'defenderMoves'].includes(playout.state.step)
        ? attackersChance(playout.state)
        : chanceAfter(playout, new Judge(NETWORK, view, ROUND_OVER));
    return seat === ATTACKER ? chance : 1 - chance;
  },
};
