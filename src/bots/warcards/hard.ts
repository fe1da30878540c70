import { pick } from '../../core/dice.ts';
import {
  enemyOf,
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
import { isBeaten } from './leaving.ts';
import { movePlan } from './manoeuvre.ts';
import { normalAnswer } from './normal.ts';
import { roundCost, type Playout } from './playout.ts';
import { evolve, K } from './search.ts';
import { drawUp, FORMATIONS, temperOf, URGE } from './styles.ts';
import { volleyPlan } from './volleys.ts';
import { WEIGHTS } from './weights.ts';

/** The rounds that a decision may play out at effort 1, with 12 units a side. */
const BUDGET: Partial<Record<DecisionName, number>> = { move: 1100, meet: 120, cast: 150, retreat: 60 };

/** A battle won counts as these log odds, and nothing counts as more. */
const CERTAIN = 12;

/** The mean steps from the side's units to the nearest enemy on the field, beyond the first. */
function gapOf(battle: Battle, side: Side): number {
  const gaps = gapsTo(battle, enemyOf(side));
  const units = unitsOf(battle, side);
  return units.reduce((sum, { area }) => sum + Math.max(0, Math.min(5, gaps[area]!) - 1), 0) / units.length;
}

/** Plans that differ as wholes, since a search by small changes would not get from one to another. */
function openingMoves(battle: Battle, side: Side, choices: ChoicesOf<'move'>): Placement[][] {
  const weights = WEIGHTS[side];
  const massed = { ...weights, wing: 30, company: 1, crowding: 0 };
  return [
    [],
    movePlan(battle, side, choices, massed),
    movePlan(battle, side, choices, { ...massed, advance: 0.3, threat: 0.8, counter: 4 }),
    movePlan(battle, side, choices, { ...weights, advance: 2.5, threat: 0.1, counter: 0.7 }),
  ];
}

export function hardAnswer(battle: Battle, side: Side, choices: Choices, { dice, effort }: Thinking): BattleAction {
  if (choices.decision === 'deploy') {
    return {
      type: 'deploy',
      placements: drawUp(battle, side, FORMATIONS[K.formation!] ?? pick(FORMATIONS, dice), dice),
      confirm: true,
    };
  }
  if (choices.decision === 'attack') return { type: 'attack', attacks: volleyPlan(battle, choices) };
  const plain = normalAnswer(battle, side, choices, dice);
  const ahead = choices.decision === 'retreat' ? 1 : K['ahead' + side]!;
  const playouts = Math.floor(
    (effort * (choices.decision === 'move' ? 1 : K.minor!) * (BUDGET[choices.decision] ?? 0)) /
      roundCost(battle) /
      (1 + ahead),
  );
  if (playouts < 3 || isBeaten(battle, side)) return plain;

  const openers = [plain];
  if (choices.decision === 'move') {
    if (choices.units.length === 0) return plain;
    for (const moves of openingMoves(battle, side, choices)) openers.push({ type: 'move', moves, confirm: true });
  }
  // Quiet rounds make any temper restless, or two careful bots would stand and stare.
  const urge = K.urge! * (URGE[temperOf(battle, side)] + quietOf(battle));
  const judge = (playout: Playout): number => {
    const { state, luck } = playout.playThrough(battle.round + ahead);
    const logOdds = Math.max(-CERTAIN, Math.min(CERTAIN, logOddsOf(state, side, luck)));
    return winnerOf(state) === undefined ? logOdds - urge * gapOf(state, side) : logOdds;
  };
  return evolve({ battle, side, choices, openers, playouts, judge, dice });
}

export const hard: Bot<WarCards> = {
  decide: (view, seat, thinking) => hardAnswer(view, seat as Side, warCards.choices(view, seat)!, thinking),
};
