// Whole plans, tried on the real engine. A search finds the network's errors, and a round of play averages them out.
import { fastDice, type Dice } from '../../../core/dice.ts';
import { SIDES, type Battle, type BattleAction, type Placement, type Side } from '../../../games/warcards/index.ts';
import { race } from '../../race.ts';
import { logOddsOf, winnerOf } from '../evaluation.ts';
import { CERTAIN, gapOf } from '../hard.ts';
import { isBeaten, withFieldClaimed } from '../leaving.ts';
import { Playout, seedFrom, type Improve } from '../playout.ts';
import type { Stakes } from '../targets.ts';
import { ROUND_OVER } from './figures.ts';
import { Judge } from './judge.ts';
import { Manoeuvre, urgeOf } from './manoeuvre.ts';
import { NETWORK } from './network.ts';
import { stakesOf } from './stakes.ts';

/** How much of a rating is `hard`'s. The two networks err in different places. */
const HARDS_SAY = 0.4;
/** The urge to close that each point of a clear lead adds, in log odds. A won battle is otherwise put off. */
const PRESSING = 0.15;
/** For this round and the next: the changes that each side tries in its search for moves, and the round's share of a rating. */
const ROUNDS = [
  { trials: 60, share: 0.35 },
  { trials: 30, share: 0.65 },
];
/** A plan's first rating counts as this many playouts, and this share of the rest. */
const TRUST = { playouts: 2, share: 0.25 };
/** About half the spread of one playout, for the plan that has won playouts already. */
const HEAD_START = 0.25;

export const moveOf = (moves: Placement[]): BattleAction => ({ type: 'move', moves, confirm: true });
export const movesIn = (action: BattleAction): Placement[] => (action.type === 'move' ? action.moves : []);

/** One side at work on one decision. */
export interface Mind {
  battle: Battle;
  side: Side;
  dice: Dice;
  /** Of the end of a round. */
  judge: Judge;
  /** By which both sides aim in a playout. */
  stakes: Stakes;
  /** The side's log odds where a playout has stopped, at the end of a round. */
  rate: (playout: Playout) => number;
}

export function mindOf(battle: Battle, side: Side, dice: Dice): Mind {
  const judge = new Judge(NETWORK, battle, ROUND_OVER);
  const urge = urgeOf(battle) + PRESSING * Math.min(CERTAIN, Math.max(0, judge.logOdds(battle, side) - 1));
  const rate = ({ state, luck }: Playout) => {
    const both = (1 - HARDS_SAY) * judge.logOdds(state, side, luck) + HARDS_SAY * logOddsOf(state, side, luck);
    const logOdds = Math.max(-CERTAIN, Math.min(CERTAIN, both));
    const winner = winnerOf(state);
    // A draw must be no way to escape the urge.
    if (winner === null) return -urge;
    return winner === undefined ? logOdds - urge * gapOf(state, side) : logOdds;
  };
  return { battle, side, dice, judge, rate, stakes: stakesOf(judge, battle, SIDES) };
}

/** A short search for a side's moves inside a playout. `judges` are by side. */
const searching =
  (judges: readonly Judge[], trials: number, dice: Dice): Improve =>
  (battle, side, choices, moves) => {
    if (choices.units.length === 0 || isBeaten(battle, side)) return moves;
    const found = new Manoeuvre(judges[side]!, battle, side, choices).anneal([moves, []], trials, dice);
    return withFieldClaimed(battle, side, choices, found);
  };

/** Races plans to the end of the next round. The first is the favourite. */
export function raced(
  { battle, side, dice, stakes, rate }: Mind,
  plans: readonly Placement[][],
  { merit, chase }: Record<'merit' | 'chase', (moves: Placement[]) => number>,
  playouts: number,
): Placement[] {
  const judges = SIDES.map((mover) => new Judge(NETWORK, battle, mover));
  const seed = seedFrom(dice);
  const distinct = [...new Map(plans.map((moves) => [JSON.stringify(moves), moves])).values()];
  return race(distinct, {
    tries: playouts,
    guess: (turn) => (moves) => {
      const playout = new Playout(battle, seed, turn).act(side, moveOf(moves));
      const whims = fastDice(seed + turn);
      let sum = chase(moves);
      for (const [more, { trials, share }] of ROUNDS.entries())
        sum += share * rate(playout.playThrough(battle.round + more, { stakes }, searching(judges, trials, whims)));
      return sum;
    },
    headStart: (moves, guesses) =>
      merit(moves) * (TRUST.share * guesses + TRUST.playouts) +
      (moves === distinct[0] ? HEAD_START * Math.sqrt(guesses) : 0),
  });
}
