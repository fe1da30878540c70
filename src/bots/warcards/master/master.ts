import {
  ATTACKER,
  enemyOf,
  warCards,
  type Battle,
  type BattleAction,
  type ChoicesOf,
  type DecisionName,
  type Placement,
  type Side,
  type WarCards,
} from '../../../games/warcards/index.ts';
import type { Bot } from '../../bot.ts';
import { ANSWERS, FEWEST_PLAYOUTS, hard, otherPlans } from '../hard.ts';
import { isBeaten, withFieldClaimed } from '../leaving.ts';
import { normalAnswer } from '../normal.ts';
import { roundCost, type Playout } from '../playout.ts';
import { evolve } from '../search.ts';
import { isSiege } from '../siege.ts';
import { volleyPlan } from '../volleys.ts';
import { chaseOf } from './chase.ts';
import { ROUND_OVER } from './figures.ts';
import { Judge } from './judge.ts';
import { deploymentOf, Manoeuvre } from './manoeuvre.ts';
import { NETWORK } from './network.ts';
import { stakesOf } from './stakes.ts';
import { mindOf, moveOf, movesIn, raced, type Mind } from './trial.ts';

/** The playouts of one round that a decision gets at effort 1, with 12 units a side. */
const BUDGET: Partial<Record<DecisionName, number>> = { move: 900, meet: 150, cast: 200, retreat: 50 };
/** The same for a move: the searches on the network alone, the changes that each tries, and the playouts of the race. */
const SEARCH = { plans: 5, trials: 300, raced: 70 };
/** Past this effort, a longer search on the network alone finds only its errors. */
const MOST_DRAFTING = 0.25;
/** By side: how much of a plan's merit is the network's first rating of it, and not its playouts. */
const TRUST = [0.5, 0.15];

/** The network has learned no siege craft, and no battle of a handful of units or of scores a side. `hard` fights those. */
const isFamiliar = (battle: Battle): boolean =>
  !isSiege(battle) && battle.units.length >= 8 && battle.units.length <= 80;

/** Plays on from an action to the end of a round, and rates what comes of it. */
const judgeOf =
  ({ stakes, rate }: Mind, round: number) =>
  (playout: Playout, turn: number): number =>
    rate(playout.playThrough(round, { weights: ANSWERS[turn % ANSWERS.length], stakes }));

/** The network finds a few plans by itself, playouts improve on the best of them, and then they all race. */
function move(mind: Mind, choices: ChoicesOf<'move'>, plain: Placement[], effort: number): Placement[] {
  const { battle, side, dice } = mind;
  const drafting = Math.min(effort, MOST_DRAFTING);
  const chase = chaseOf(mind.judge, battle, side, choices);
  const manoeuvre = new Manoeuvre(new Judge(NETWORK, battle, side), battle, side, choices, chase);
  const merit = (moves: Placement[]) => manoeuvre.merit(moves);
  const starts = [plain, ...otherPlans(battle, side, choices)];
  const found = Array.from({ length: Math.ceil(SEARCH.plans * Math.sqrt(drafting)) || 1 }, (_, nth) =>
    manoeuvre.anneal(
      nth === 0 ? starts : [starts[(nth - 1) % starts.length]!],
      Math.ceil(SEARCH.trials * Math.sqrt(drafting)),
      dice,
    ),
  ).sort((a, b) => merit(b) - merit(a));

  const playouts = Math.floor(BUDGET.move! * effort * (side === ATTACKER ? 0.5 : 1));
  if (playouts < FEWEST_PLAYOUTS) return found[0]!;
  const [trust, played] = [TRUST[side]!, judgeOf(mind, battle.round)];
  const judge = (playout: Playout, turn: number, action: BattleAction) =>
    (1 - trust) * (played(playout, turn) + chase(movesIn(action))) + trust * merit(movesIn(action));
  const openers = [...found, ...starts].map(moveOf);
  const evolved = movesIn(evolve({ battle, side, choices, openers, playouts, judge, dice }));
  return raced(mind, [evolved, ...found], { merit, chase }, SEARCH.raced * effort);
}

export const warCardsMaster: Bot<WarCards> = {
  decide(battle, seat, thinking) {
    const [side, choices, { dice }] = [seat as Side, warCards.choices(battle, seat)!, thinking];
    const { decision } = choices;
    if (!isFamiliar(battle) || (battle.round > 0 && isBeaten(battle, side))) return hard.decide(battle, side, thinking);
    if (decision === 'deploy') return deploymentOf(NETWORK, battle, side, 0, dice);
    if (choices.decision === 'attack') {
      const stakes = stakesOf(new Judge(NETWORK, battle, ROUND_OVER), battle, [enemyOf(side)]);
      return { type: 'attack', attacks: volleyPlan(battle, choices, stakes) };
    }
    const budget = BUDGET[decision];
    if (budget === undefined) return hard.decide(battle, side, thinking);

    // Less for larger armies, whose playouts cost more.
    const effort = thinking.effort / roundCost(battle);
    const plain = normalAnswer(battle, side, choices, dice);
    if (choices.decision === 'move') {
      if (choices.units.length === 0) return plain;
      const moves = move(mindOf(battle, side, dice), choices, movesIn(plain), effort);
      return moveOf(withFieldClaimed(battle, side, choices, moves));
    }
    const playouts = Math.floor(budget * effort);
    if (playouts < FEWEST_PLAYOUTS) return plain;
    // A retreat comes after the fighting, so what it is worth shows only in the next round.
    const judge = judgeOf(mindOf(battle, side, dice), battle.round + (decision === 'retreat' ? 1 : 0));
    return evolve({ battle, side, choices, openers: [plain], playouts, judge, dice });
  },
};
