// Field battles as a search on the chart sees them: decided in one step, by the estimate.
import { chance } from '../../core/dice.ts';
import { isFieldBattle, oddsOf, type FieldRules } from '../../games/campaign/index.ts';
import { takeLosses } from '../../games/galaxy/battle.ts';
import { combined } from '../../games/galaxy/fleet.ts';
import type { Turn } from '../../games/galaxy/position.ts';
import { attackChance, type Warfare } from '../../games/galaxy/warfare.ts';

/** The troops that a winner loses for each of an equal enemy's, and fewer against a weaker one. */
const PRICE_OF_VICTORY = 0.45;

/** The loser is taken to lose everything, as it mostly does. */
export function endBattle(attacker: Turn, attackerWins: boolean): void {
  const { planet, contingents } = attacker.board.battle!.attack;
  const [attackers, defenders] = [combined(contingents).troops, attacker.board.planets[planet]!.troops];
  const price = (winners: number, losers: number) =>
    Math.min(winners - 1, Math.round(PRICE_OF_VICTORY * losers * Math.min(1, losers / winners)));
  takeLosses(attacker, {
    attacker: attackerWins ? price(attackers, defenders) : attackers,
    defender: attackerWins ? defenders : price(defenders, attackers),
  });
}

export const foresightOf = (rules: FieldRules): Warfare => ({
  ...oddsOf(rules),
  clash(attacker) {
    const { planet, contingents } = attacker.board.battle!.attack;
    const attack = combined(contingents);
    if (!isFieldBattle(attack, attacker.board.planets[planet]!, rules)) return 'dice';
    endBattle(attacker, chance(attacker.dice) <= attackChance(attacker, attack, planet));
    return 'fought';
  },
});
