import { fastDice } from '../../core/dice.ts';
import { tableOf } from '../../core/game.ts';
import type { Seat } from '../../core/seat.ts';
import { campaign, oddsOf, sideOf } from '../../games/campaign/index.ts';
import type { Action, Campaign, State, View } from '../../games/campaign/index.ts';
import type { Action as GalaxyAction } from '../../games/galaxy/actions.ts';
import { settle } from '../../games/galaxy/battle.ts';
import { eliminate } from '../../games/galaxy/ending.ts';
import { galaxy } from '../../games/galaxy/galaxy.ts';
import { positionOf, turnOf } from '../../games/galaxy/position.ts';
import { chanceToHold } from '../../games/galaxy/retreat.ts';
import { ATTACKER, warCards, type Choices as BattleChoices } from '../../games/warcards/index.ts';
import type { Thinking } from '../bot.ts';
import type { Advice, Coach } from '../coach.ts';
import { chancesIn, galaxyCoach, tryOut } from '../galaxy/coach.ts';
import { reasonFor as reasonOnChart } from '../galaxy/reasons.ts';
import { warCardsCoach } from '../warcards/coach.ts';
import { isBeaten } from '../warcards/leaving.ts';
import { warCardsMaster } from '../warcards/master/master.ts';
import { reasonFor as reasonInField } from '../warcards/reasons.ts';
import { endBattle, foresightOf } from './foresight.ts';
import { fieldAction, isCornered } from './general.ts';
import { campaignMaster } from './master.ts';
import { bestOrder, proposedMuster } from './muster.ts';

type Reason = Advice['reason'];

/** A reason that is worded in another game's catalogue. */
const from = (game: string, { code, params }: Reason): Reason => ({ code: `${game}:${code}`, params });

/** Each seat's chance in the war, given the attacker's in the field battle under way. */
function chancesGiven(state: State, attackersChance: number): number[] {
  const [won, lost] = [true, false].map((attackerWins) => {
    const table = tableOf(galaxy, galaxy.clone(state.galaxy), fastDice(0));
    const attacker = turnOf(table, state.field!.seats[ATTACKER]);
    endBattle(attacker, attackerWins);
    settle(attacker);
    eliminate(table);
    return chancesIn(table.state, oddsOf(state.rules));
  });
  return won!.map((chance, seat) => attackersChance * chance + (1 - attackersChance) * lost![seat]!);
}

function adviceInField(view: View, seat: Seat, choices: BattleChoices, thinking: Thinking): Advice<Campaign> {
  const battle = view.field!.battle!;
  const side = sideOf(view.field!, seat)!;
  // A bot searches only against a player.
  const action = fieldAction(
    warCardsMaster,
    { ...view, generals: [false, false] },
    seat,
    { at: 'field', side, choices },
    thinking,
  );
  const lastStand = ['move', 'stand'].includes(action.type) && isCornered(view, seat) && isBeaten(battle, side);
  const reason = lastStand
    ? { code: 'lastStand', params: {} }
    : from(warCards.id, reasonInField(battle, side, choices, action));
  return { action: { type: 'field', action }, reason };
}

function advise(view: View, seat: Seat, thinking: Thinking): Advice<Campaign> {
  const { field, rules } = view;
  const open = campaign.choices(view, seat)!;
  if (open.at === 'field') return adviceInField(view, seat, open.choices, thinking);
  if (open.at === 'muster') {
    const reason = { code: `muster.${bestOrder(field!, open.side, rules)}`, params: {} };
    return { action: { type: 'muster', units: proposedMuster(field!, open.side, rules) }, reason };
  }
  const action = campaignMaster.decide(view, seat, thinking);
  if (open.at === 'chart') {
    const position = positionOf(view.galaxy, seat, oddsOf(rules));
    return { action, reason: from(galaxy.id, reasonOnChart(position, action as GalaxyAction)) };
  }
  const chance = Math.round(100 * (open.side === ATTACKER ? 1 - open.chanceToHold : open.chanceToHold));
  const code = action.type === 'fightAgain' ? 'fightAgain' : open.mayFightAgain ? 'leave' : 'haven';
  return { action, reason: { code, params: { chance } } };
}

export const campaignCoach: Coach<Campaign> = {
  chances(state) {
    const { field, generals, rules } = state;
    if (!field) return chancesIn(state.galaxy, oddsOf(rules));
    // Reading a battle blow by blow is dear, and is worth it only where a player gave the orders.
    const followed = field.battle && field.battle.round > 0 && generals.includes(false);
    const estimate = () => 1 - chanceToHold(positionOf(state.galaxy, field.seats[ATTACKER], oddsOf(rules)));
    return chancesGiven(state, followed ? warCardsCoach.chances(field.battle!)[ATTACKER]! : estimate());
  },

  advise,

  weighs({ galaxy: war, field, beaten, generals }, seat) {
    if (!field) return beaten ? null : galaxyCoach.weighs(war, seat);
    const side = sideOf(field, seat);
    return side !== null && field.battle && !generals[side] ? warCardsCoach.weighs(field.battle, side) : null;
  },

  tryOut(view, seat, actions: readonly Action[], dice) {
    const { field } = view;
    if (!field) return tryOut(view.galaxy, seat, actions as GalaxyAction[], dice, foresightOf(view.rules));
    const side = sideOf(field, seat)!;
    const orders = actions.flatMap((action) => (action.type === 'field' ? [action.action] : []));
    const chance = warCardsCoach.tryOut(field.battle!, side, orders, dice);
    return chancesGiven(campaign.imagine(view, dice), side === ATTACKER ? chance : 1 - chance)[seat]!;
  },
};
