// What a unit is worth depends on the battle: where two armies stand and shoot, an archer outweighs a knight.
import { unitsOf, type Battle, type Side } from '../../../games/warcards/index.ts';
import { likenessIn, once } from '../alike.ts';
import type { Stakes } from '../targets.ts';
import { worthOf } from '../worth.ts';
import type { Judge } from './judge.ts';

/** The share of a stake that is the network's, and the least that it may say. */
const TRUST = 0.8;
const LEAST = 0.2;
/** The rules of thumb put too high a price on friendly fire and on stepping in, so every target counts for more. */
const BOLDNESS = 1.7;

/** For the units of `sides`: what each one's loss would cost, by a judge of the round's end, over its plain worth. */
export function stakesOf(judge: Judge, battle: Battle, sides: readonly Side[]): Stakes {
  const likenessOf = likenessIn(battle);
  const stakes = battle.units.map(() => BOLDNESS);
  for (const side of sides) {
    const [units, standing, known] = [unitsOf(battle, side), judge.logOdds(battle, side), new Map<number, number>()];
    const costs = units.map((unit) =>
      once(known, likenessOf(unit), () => {
        const without = battle.units.with(unit.id, { ...unit, area: null });
        return standing - judge.logOdds({ ...battle, units: without }, side);
      }),
    );
    const usual = costs.reduce((sum, cost) => sum + cost, 0) / units.reduce((sum, unit) => sum + worthOf(unit), 0);
    if (!(usual > 0)) continue;
    for (const [at, unit] of units.entries())
      stakes[unit.id]! *= 1 - TRUST + TRUST * Math.max(LEAST, costs[at]! / worthOf(unit) / usual);
  }
  return stakes;
}
