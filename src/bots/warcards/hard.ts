import { pick } from '../../core/dice.ts';
import {
  enemyOf,
  SIDES,
  unitsOf,
  warCards,
  type Battle,
  type BattleAction,
  type Choices,
  type ChoicesOf,
  type DecisionName,
  type Placement,
  type Side,
  type WarCards,
} from '../../games/warcards/index.ts';
import type { Bot, Thinking } from '../bot.ts';
import { gapsTo } from './distance.ts';
import { logOddsOf, winnerOf } from './evaluation.ts';
import { quietOf } from './features.ts';
import { isBeaten, withFieldClaimed } from './leaving.ts';
import { movePlan } from './manoeuvre.ts';
import { normalAnswer } from './normal.ts';
import { roundCost, type Playout } from './playout.ts';
import { evolve } from './search.ts';
import { drawUp, FORMATIONS, temperOf, URGE } from './styles.ts';
import { volleyPlan } from './volleys.ts';
import { weightsOf } from './weights.ts';

/** The playouts that a decision gets at effort 1, with 12 units a side. */
const BUDGET: Partial<Record<DecisionName, number>> = { move: 2500, meet: 250, cast: 300, retreat: 60 };

/** More playouts than this keep a player waiting, and win no more battles. */
const CEILING = 1200;

function playoutsFor(battle: Battle, decision: DecisionName, effort: number): number {
  const cost = roundCost(battle);
  // A playout of the attacker's move has the defender's planned in it, and grows faster with the armies than the rest.
  const ceiling = (Math.max(1, effort) * CEILING) / (battle.step === 'attackerMoves' ? Math.sqrt(cost) : 1);
  return Math.floor(Math.min(effort * (BUDGET[decision] ?? 0), ceiling) / cost);
}

/** A battle won counts as these log odds, and nothing counts as more. */
export const CERTAIN = 12;

/** The mean steps from the side's units to the nearest enemy on the field, beyond the first. */
export function gapOf(battle: Battle, side: Side): number {
  const gaps = gapsTo(battle, enemyOf(side));
  const units = unitsOf(battle, side);
  return units.reduce((sum, { area }) => sum + Math.max(0, Math.min(5, gaps[area]!) - 1), 0) / units.length;
}

/** Whole plans to start from, since small changes would not get from one to another. */
export const otherPlans = (battle: Battle, side: Side, choices: ChoicesOf<'move'>): Placement[][] => [
  [],
  ...(['massed', 'wary', 'reckless'] as const).map((mood) => movePlan(battle, side, choices, weightsOf(side, mood))),
];

/** A plan must stand up to each of these answers in turn, or it would be good against `normal` alone. */
export const ANSWERS = (['usual', 'reckless', 'massed', 'reckless', 'usual', 'wary'] as const).map((mood) =>
  SIDES.map((side) => weightsOf(side, mood)),
);

/** With fewer playouts than this, as with armies of hundreds, a search would only add noise. */
export const FEWEST_PLAYOUTS = 6;

function answer(battle: Battle, side: Side, choices: Choices, { dice, effort }: Thinking): BattleAction {
  const { decision } = choices;
  if (decision === 'deploy') {
    return { type: 'deploy', placements: drawUp(battle, side, pick(FORMATIONS, dice), dice), confirm: true };
  }
  if (decision === 'attack') return { type: 'attack', attacks: volleyPlan(battle, choices) };

  const plain = normalAnswer(battle, side, choices, dice);
  const playouts = playoutsFor(battle, decision, effort);
  if (playouts < FEWEST_PLAYOUTS || isBeaten(battle, side)) return plain;
  const openers = [plain];
  if (decision === 'move') {
    if (choices.units.length === 0) return plain;
    for (const moves of otherPlans(battle, side, choices)) openers.push({ type: 'move', moves, confirm: true });
  }

  // A retreat comes after the fighting, so what it is worth shows only in the next round.
  const lastRound = battle.round + (decision === 'retreat' ? 1 : 0);
  // Quiet rounds make any temper restless, or two careful bots would stand and stare.
  const urge = URGE[temperOf(battle, side)] + quietOf(battle);
  const judge = (playout: Playout, turn: number): number => {
    const { state, luck } = playout.playThrough(lastRound, { weights: ANSWERS[turn % ANSWERS.length] });
    const logOdds = Math.max(-CERTAIN, Math.min(CERTAIN, logOddsOf(state, side, luck)));
    return winnerOf(state) === undefined ? logOdds - urge * gapOf(state, side) : logOdds;
  };
  const best = evolve({ battle, side, choices, openers, playouts, judge, dice });
  if (best.type !== 'move' || choices.decision !== 'move') return best;
  return { ...best, moves: withFieldClaimed(battle, side, choices, best.moves) };
}

export const hard: Bot<WarCards> = {
  decide: (view, seat, thinking) => answer(view, seat as Side, warCards.choices(view, seat)!, thinking),
};
