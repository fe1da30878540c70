import type { BotLevel, Seat } from '../../core/seat.ts';
import { sideOf, type ChoicesAt, type View } from '../../games/campaign/index.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { retreatsOf } from '../../games/galaxy/retreat.ts';
import {
  ATTACKER,
  DEFENDER,
  enemyOf,
  type Battle,
  type BattleAction,
  type BySide,
  type Side,
} from '../../games/warcards/index.ts';
import type { Thinking } from '../bot.ts';
import { warCardsBots } from '../warcards/index.ts';
import { isBeaten } from '../warcards/leaving.ts';
import { movePlan } from '../warcards/manoeuvre.ts';
import { normalAnswer } from '../warcards/normal.ts';
import { deploymentPlan } from '../warcards/opening.ts';
import { volleyPlan } from '../warcards/volleys.ts';
import { weightsOf, type Weights } from '../warcards/weights.ts';

/** By side, from self-play with campaign musters. Half of each shoots, so an attacker does best to close at once. */
const TACTICS: BySide<Weights> = [
  { ...weightsOf(ATTACKER, 'massed'), advance: 3.5, threat: 0.25, counter: 0.8, company: 0.5 },
  { ...weightsOf(DEFENDER, 'massed'), advance: 0.6, counter: 1.7, company: 1.6 },
];

const DISPERSED = { wing: 2, company: 0.2, crowding: 1.2 };

/** An army keeps together, unless a bombardment could still fall on all of it. */
const tacticsOf = ({ support }: Battle, side: Side): Weights =>
  support![enemyOf(side)].includes('firestorm') ? { ...TACTICS[side], ...DISPERSED } : TACTICS[side];

/** C6: troops that would have nowhere to go gain nothing by leaving the field. */
export function isCornered({ galaxy, field, rules }: View, seat: Seat): boolean {
  if (sideOf(field!, seat) !== DEFENDER || field!.troops[DEFENDER] > rules.muster.units) return false;
  return retreatsOf(positionOf(galaxy, seat)).length === 0;
}

/** War Cards' bots, with what a war changes: a surrender saves nobody, and nor may a withdrawal. */
export function fieldAction(
  level: BotLevel,
  view: View,
  seat: Seat,
  open: ChoicesAt<'field'>,
  thinking: Thinking,
): BattleAction {
  const battle = view.field!.battle!;
  const { side, choices } = open;
  if (level === 'random' || level === 'easy') return warCardsBots[level].decide(battle, side, thinking);

  const cornered = isCornered(view, seat);
  if (choices.decision === 'stand' && cornered) return { type: 'stand', choice: 'fight' };
  if (choices.decision === 'move' && cornered && isBeaten(battle, side)) {
    return { type: 'move', moves: movePlan(battle, side, choices, tacticsOf(battle, side)), confirm: true };
  }
  // A search takes seconds over a battle, and one between generals must be over at once.
  const searches = level === 'hard' && !view.generals[enemyOf(side)];
  const action = searches ? warCardsBots.hard.decide(battle, side, thinking) : drilled(level, battle, open, thinking);
  return action.type === 'stand' && action.choice === 'surrender' ? { type: 'stand', choice: 'fight' } : action;
}

function drilled(
  level: BotLevel,
  battle: Battle,
  { side, choices }: ChoicesAt<'field'>,
  { dice }: Thinking,
): BattleAction {
  if (choices.decision === 'attack' && level === 'hard')
    return { type: 'attack', attacks: volleyPlan(battle, choices) };
  if (choices.decision !== 'deploy') return normalAnswer(battle, side, choices, dice, tacticsOf(battle, side));
  return {
    type: 'deploy',
    placements: deploymentPlan(battle, side, dice, tacticsOf(battle, side).wing),
    confirm: true,
  };
}
