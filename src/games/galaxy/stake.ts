import type { Stake } from '../../core/game.ts';
import type { GalaxyEvent } from './events.ts';
import { combined } from './fleet.ts';
import { rollOddsOf } from './odds.ts';
import type { State } from './state.ts';

/** A roll's gain is the troops that the defender lost, less those that the attacker did. */
export function stakeIn({ board, rules }: State, event: GalaxyEvent): Stake | null {
  if (event.type !== 'rolled') return null;
  const { attack, defence, attackerLosses, defenderLosses } = event;
  // As in the odds, a roll that only ties is as if it had not been made.
  if (attackerLosses.length + defenderLosses === 0) return null;
  const { seat, contingents } = board.battle!.attack;
  const garrison = board.planets[event.planet]!;
  const results = rollOddsOf(rules).results(attack.length, combined(contingents).ships, defence.length, garrison.ships);
  const odds = results.map(({ attacker, defender, chance }) => ({ gain: defender - attacker, chance }));
  return { seat, against: garrison.owner!, gain: defenderLosses - attackerLosses.length, odds };
}
