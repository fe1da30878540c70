import type { Action, CardSet } from '../../games/galaxy/actions.ts';
import type { Choices } from '../../games/galaxy/choices.ts';
import { fleetFrom, plus, sizeOf, troopsOnly, type ShipType } from '../../games/galaxy/fleet.ts';
import { holdingsOf, planetCount, type Holdings } from '../../games/galaxy/holdings.ts';
import { incomeOf } from '../../games/galaxy/income.ts';
import { upkeepOf } from '../../games/galaxy/ledger.ts';
import { planetsOf, playerOf, type Position } from '../../games/galaxy/position.ts';
import type { Bill } from '../../games/galaxy/state.ts';
import { best } from '../best.ts';
import { bestPost, lanesToFront, useOf, worthOf, type Mind } from './survey.ts';
import { chooseUnpaid } from './unpaid.ts';

export const DONE: Action = { type: 'done' };

/** What the bills come to, with credits enough to pay them all. */
export function billsOf({ rules }: Position, held: Holdings, bills?: readonly Bill[]): number {
  const { food, maintenance, fuel } = upkeepOf(held, Infinity, rules, bills);
  return food + maintenance + fuel;
}

/** How many of so many more troops the credits will feed. Fuel is left out: a grounded ship is better than a troop turned away. */
export function troopsFed(position: Position, most: number): number {
  const held = holdingsOf(position);
  const billFor = (more: number) => billsOf(position, { ...held, troops: held.troops + more }, ['food', 'maintenance']);
  let troops = most;
  while (troops > 0 && billFor(troops) > playerOf(position).credits) troops--;
  return troops;
}

export const bestSet = (mind: Mind, sets: CardSet[]): CardSet | undefined => best(sets, (set) => mind.rules.cards[set]);

export function reinforce(mind: Mind, open: Extract<Choices, { step: 'reinforce' }>): Action {
  const { rules, doctrine } = mind;
  if (sizeOf(open.ships) > 0 && open.shipyards.length > 0) {
    const planet = bestPost(mind, open.shipyards, { troops: 0, ships: open.ships });
    return { type: 'launch', planet, ships: open.ships };
  }
  const troops = open.troops > 0 ? troopsFed(mind, open.troops) : 0;
  if (troops > 0) return { type: 'place', planet: bestPost(mind, open.capitals, troopsOnly(troops)), troops };

  const set = bestSet(mind, open.sets);
  if (set && troopsFed(mind, rules.cards[set]) === rules.cards[set]) return { type: 'trade', set };

  const held = holdingsOf(mind);
  const spare = playerOf(mind).credits - doctrine.reserve - billsOf(mind, { ...held, troops: held.troops + 1 });
  const offers = open.recruits.filter(({ price }) => price <= Math.min(spare, doctrine.recruitUpTo));
  if (offers.length === 0) return DONE;
  const lanes = lanesToFront(mind);
  const { planet } = best(offers, ({ planet, price }) =>
    lanes[planet] === 1 ? useOf(mind, planet, troopsOnly(1)) / price : -lanes[planet]! * price,
  )!;
  return { type: 'recruit', planet };
}

export function placeTraded(mind: Mind, { troops, planets }: Extract<Choices, { step: 'placeTraded' }>): Action {
  return { type: 'placeTraded', planet: bestPost(mind, planets, troopsOnly(troops)), troops };
}

/** How much a ship adds to the dice, and how many of it a fleet has in ten. */
const SHIP_MERIT: Record<ShipType, { strength: number; share: number }> = {
  fighter: { strength: 1, share: 2 },
  corvette: { strength: 3, share: 5 },
  destroyer: { strength: 2, share: 3 },
};

export function leaveUnpaid(mind: Mind, open: Extract<Choices, { step: Bill }>): Action {
  const lanes = lanesToFront(mind);
  return chooseUnpaid(open, (planet, ship, left) => {
    if (ship) return (SHIP_MERIT[ship].strength * 10 - left) / lanes[planet]!;
    return left === 0 ? worthOf(mind, planet) : 1 / (lanes[planet]! + left);
  });
}

export function orderShips(mind: Mind, open: Extract<Choices, { step: 'ships' }>): Action {
  const { rules, doctrine, board } = mind;
  const held = holdingsOf(mind);
  const { track, credits } = playerOf(mind);
  const ships = held.ships + track.length + 1;
  const affordable = billsOf(mind, { ...held, ships }) <= incomeOf(held, rules) * doctrine.upkeepShare;
  if (!affordable || ships > 1 + planetCount(held) * doctrine.shipsPerPlanet) return DONE;

  const fleet = planetsOf(mind).reduce(
    (sum, planet) => plus(sum, board.planets[planet]!.ships),
    fleetFrom(track.map(({ ship }) => ship)),
  );
  const scarcest = (among: ShipType[]) => best(among, (ship) => SHIP_MERIT[ship].share / (fleet[ship] + 1));
  const built = scarcest(open.build);
  if (built) return { type: 'build', ship: built };

  const spare = credits - doctrine.reserve - billsOf(mind, held, ['fuel']);
  const bought = held.shipyard > 0 && scarcest(open.buy.filter((ship) => rules.ships[ship].price <= spare));
  return bought ? { type: 'buy', ship: bought } : DONE;
}
