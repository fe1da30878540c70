import type { Seat } from '../../core/seat.ts';
import { sideOf, type ChoicesAt, type View } from '../../games/campaign/index.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { retreatsOf } from '../../games/galaxy/retreat.ts';
import { DEFENDER, enemyOf, type Battle, type BattleAction, type WarCards } from '../../games/warcards/index.ts';
import type { Bot, Thinking } from '../bot.ts';
import { warCardsBots } from '../warcards/index.ts';
import { isBeaten } from '../warcards/leaving.ts';
import { movePlan } from '../warcards/manoeuvre.ts';
import { normalAnswer } from '../warcards/normal.ts';
import { deploymentPlan } from '../warcards/opening.ts';
import type { Weights } from '../warcards/weights.ts';
import tuned from './tactics.json' with { type: 'json' };

/** By side, from bench/warcards-tune.ts. Half of a muster shoots, so the attacker closes at once, at any risk. */
const TACTICS = tuned as [Weights, Weights];

/** C6: troops that would have nowhere to go gain nothing by leaving the field. */
export function isCornered({ galaxy, field, rules }: View, seat: Seat): boolean {
  if (sideOf(field!, seat) !== DEFENDER || field!.troops[DEFENDER] > rules.muster.units) return false;
  return retreatsOf(positionOf(galaxy, seat)).length === 0;
}

/** How every general fights: War Cards' `normal` bot, with the campaign's tactics. */
function drilled(battle: Battle, { side, choices }: ChoicesAt<'field'>, { dice }: Thinking): BattleAction {
  if (choices.decision !== 'deploy') return normalAnswer(battle, side, choices, dice, { weights: TACTICS });
  return { type: 'deploy', placements: deploymentPlan(battle, side, dice, TACTICS[side].wing), confirm: true };
}

/** Who fights against a player's own command: a weak bot, the general's drill, or one that searches. */
export type Tactician = 'random' | 'easy' | 'drill' | Bot<WarCards>;

/** War Cards' bots, with what a war changes: a surrender saves nobody, and nor may a withdrawal. */
export function fieldAction(
  tactician: Tactician,
  view: View,
  seat: Seat,
  open: ChoicesAt<'field'>,
  thinking: Thinking,
): BattleAction {
  const battle = view.field!.battle!;
  const { side, choices } = open;
  // Levels differ only against a player. Between generals a battle must be over at once, and give what its odds promise.
  const plays = tactician === 'random' || !view.generals[enemyOf(side)] ? tactician : 'drill';
  if (plays === 'random' || plays === 'easy') return warCardsBots[plays].decide(battle, side, thinking);

  if (choices.decision === 'stand' && isCornered(view, seat)) return { type: 'stand', choice: 'fight' };
  if (choices.decision === 'move' && isBeaten(battle, side) && isCornered(view, seat)) {
    return { type: 'move', moves: movePlan(battle, side, choices, TACTICS[side]), confirm: true };
  }
  const action = plays === 'drill' ? drilled(battle, open, thinking) : plays.decide(battle, side, thinking);
  return action.type === 'stand' && action.choice === 'surrender' ? { type: 'stand', choice: 'fight' } : action;
}
