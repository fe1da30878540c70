import type { Action } from '../../games/galaxy/actions.ts';
import type { Choices } from '../../games/galaxy/choices.ts';
import { combined, plus, sizeOf, type Force } from '../../games/galaxy/fleet.ts';
import { fuelledShips } from '../../games/galaxy/position.ts';
import type { Sortie } from '../../games/galaxy/surge.ts';
import { attackChance } from '../../games/galaxy/warfare.ts';
import { best } from '../best.ts';
import { DONE } from './economy.ts';
import { appetiteOf, riskTo, worthOf, type Mind } from './survey.ts';

/** Ships go down with the last troop, so an attack that has any stops short of it. */
export function stopLoss(attack: Force, target: Force): number {
  if (sizeOf(attack.ships) === 0 || attack.troops < 3) return 0;
  return target.troops > 1 ? 2 : 1;
}

export function bestSurge(mind: Mind, sorties: readonly Sortie[]): Action | null {
  const { board, doctrine } = mind;
  const appetiteFor = appetiteOf(mind);
  const options = sorties.flatMap(({ from, troops, ships, targets }) =>
    targets.flatMap((to) => {
      const target = board.planets[to]!;
      const odds = attackChance(mind, { troops, ships }, to);
      if (odds < doctrine.surgeFrom) return [];
      const gain = odds * appetiteFor(to) * (worthOf(mind, to) + target.troops * doctrine.killWorth);
      return [{ gain, march: { from, to, troops, ships, stopAt: stopLoss({ troops, ships }, target) } }];
    }),
  );
  const chosen = best(options, ({ gain }) => gain);
  return chosen ? { type: 'surge', ...chosen.march } : null;
}

export function pressAttack(mind: Mind, planet: number): Action {
  const { board } = mind;
  const { contingents } = board.battle?.attack ?? board.attacks.find((attack) => attack.planet === planet)!;
  return { type: 'attack', planet, stopAt: stopLoss(combined(contingents), board.planets[planet]!) };
}

export function nextBattle(mind: Mind, { attacks, surges }: Extract<Choices, { step: 'combat' }>): Action {
  // The biggest garrison first, before others can retreat into it.
  const planet = best(attacks, (target) => mind.board.planets[target]!.troops);
  return planet === undefined ? (bestSurge(mind, surges) ?? DONE) : pressAttack(mind, planet);
}

export function defend(mind: Mind, { planet, retreats, chanceToHold }: Extract<Choices, { step: 'defend' }>): Action {
  const askBelow = retreatBelow(mind, planet);
  return chanceToHold >= askBelow ? { type: 'hold', askBelow } : retreat(mind, planet, retreats);
}

/** A fleet is worth saving at better odds than bare troops are. */
export const retreatBelow = ({ board, doctrine }: Mind, planet: number): number =>
  Math.min(0.6, doctrine.retreatBelow * (1 + sizeOf(fuelledShips(board.planets[planet]!)) / 2));

export function retreat(mind: Mind, planet: number, retreats: readonly number[]): Action {
  const { board } = mind;
  const home = board.planets[planet]!;
  const ships = fuelledShips(home);
  const to = best(retreats, (haven) => {
    const there = board.planets[haven]!;
    const joined = { troops: there.troops + home.troops, ships: plus(there.ships, ships) };
    const due = board.attacks.find((attack) => attack.planet === haven);
    const risk = due ? attackChance(mind, combined(due.contingents), haven, joined) : riskTo(mind, haven, joined) / 2;
    return worthOf(mind, haven) * (1 - risk) * (there.owner === null ? 2 : 1);
  })!;
  return { type: 'retreat', to };
}
