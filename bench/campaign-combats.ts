// Single combats between a campaign's bots, for the scripts that train and measure them.
import { campaignBots } from '../src/bots/campaign/bots.ts';
import { musterOf } from '../src/bots/campaign/orders-of-battle.ts';
import { fastDice } from '../src/core/dice.ts';
import { campaign, levyOf } from '../src/games/campaign/index.ts';
import { war } from '../src/games/campaign/testing/war.ts';

export const dice = fastDice(process.env.SEED ?? 'combats');

/**
 * Fights one combat from the chart and back. Each side is `{troops, ships, level}`, with ships as letters (`ffd`). The
 * defender holds and has a way back, and a beaten side fights again when it may. `orderFor` picks the musters.
 */
export function combat(attack, defence, type, { orderFor, ...options } = {}) {
  const sides = [attack, defence].map((side) => ({ ships: '', level: 'normal', ...side }));
  const [red, blue] = sides;
  const game = war(
    `A capital red ${red.troops + 1} ${red.ships}\n B ${type} blue ${blue.troops} ${blue.ships}\n C capital blue 1`,
    { fieldBattleFrom: Math.min(4, red.troops, blue.troops), delegateUnder: 'always', ...options },
  );
  const { state, table } = game;
  table.dice = dice;
  game.attack(`A>B ${red.troops} ${red.ships}`);
  let rounds = 0;
  while (state.galaxy.board.battle) {
    const { field, beaten } = state;
    const [seat] = campaign.waitingFor(state);
    rounds = Math.max(rounds, field?.battle?.round ?? 0);
    // A bot reads only what its seat may see, so the state serves as its view.
    let action = beaten?.mayFightAgain
      ? { type: 'fightAgain' }
      : campaignBots[sides[seat].level].decide(state, seat, { dice, effort: 0 });
    if (action.type === 'muster' && orderFor) {
      action = {
        type: 'muster',
        units: musterOf(orderFor(field, seat, state.rules), levyOf(field.troops[seat], state.rules)),
      };
    }
    campaign.play(table, seat, action);
  }
  const [{ result }] = game.seen('fieldClosed');
  return { taken: game.seen('conquered').length > 0, first: result, rounds, rules: state.rules };
}

/** The attacker's share of decided battles, with its standard error. */
export function attackersShare(count, fight) {
  const battles = Array.from({ length: count }, (_, run) => fight(run));
  const decided = battles.filter(({ first }) => first.winner !== null);
  const share = decided.filter(({ first }) => first.winner === 0).length / decided.length;
  const rounds = battles.reduce((sum, battle) => sum + battle.rounds, 0) / count;
  return { share, error: Math.sqrt((share * (1 - share)) / decided.length), draws: 1 - decided.length / count, rounds };
}
