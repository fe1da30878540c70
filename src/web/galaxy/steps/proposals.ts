import type { Action, ActionOf } from '../../../games/galaxy/actions.ts';
import { combined, SHIP_TYPES, type ShipType } from '../../../games/galaxy/fleet.ts';
import { forecast } from '../../../games/galaxy/forecast.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import { playerOf, type Position } from '../../../games/galaxy/position.ts';
import type { March } from '../../../games/galaxy/state.ts';
import type { Sortie } from '../../../games/galaxy/surge.ts';
import { isWorse } from '../bills.ts';
import { lanesToEnemy } from './prompt.ts';

interface Recruit {
  planet: PlanetId;
  price: number;
}

export const recruiting = ({ planet }: Recruit): ActionOf<'recruit'> => ({ type: 'recruit', planet });

/** As many as can be paid and kept once `placing` is done: nearest the enemy first, then the cheapest. */
export function proposedRecruits(position: Position, offers: readonly Recruit[], placing: Action[]): Recruit[] {
  const lanes = lanesToEnemy(position);
  const { credits, recruitedOn } = playerOf(position);
  const before = forecast(position, ...placing).thisTurn;
  const chosen = offers
    .toSorted((a, b) => lanes[a.planet]! - lanes[b.planet]! || a.price - b.price)
    .slice(0, position.rules.recruits.perTurn - recruitedOn.length);
  const tooMany = () =>
    priceOf(chosen) > credits || isWorse(forecast(position, ...placing, ...chosen.map(recruiting)).thisTurn, before);
  while (chosen.length > 0 && tooMany()) chosen.pop();
  return chosen;
}

export const priceOf = (recruits: readonly Recruit[]): number => recruits.reduce((sum, { price }) => sum + price, 0);

export const building = (ship: ShipType): ActionOf<'build'> => ({ type: 'build', ship });

/** The largest ships that the build points pay for, since upkeep is by the ship; none that could not be kept. */
export function proposedBuilds(position: Position): ShipType[] {
  const pointsOf = (ship: ShipType) => position.rules.ships[ship].buildPoints;
  const before = forecast(position).nextTurn;
  const chosen: ShipType[] = [];
  const canKeep = (ship: ShipType) => !isWorse(forecast(position, ...[...chosen, ship].map(building)).nextTurn, before);
  let points = playerOf(position).buildPoints;
  for (const ship of SHIP_TYPES.toSorted((a, b) => pointsOf(b) - pointsOf(a))) {
    for (; pointsOf(ship) <= points && canKeep(ship); points -= pointsOf(ship)) chosen.push(ship);
  }
  return chosen;
}

/** The marches on a planet, if all that is free beside it joined those that are planned. */
export function allAgainst(position: Position, sorties: readonly Sortie[], to: PlanetId): March[] {
  const planned = playerOf(position).marches.filter((march) => march.to === to);
  // Not by their targets: ships without a troop may go too, once another planet sends one.
  const free = sorties.filter(({ from }) => position.chart.neighbours[from]!.includes(to));
  const forces = [...planned, ...free];
  return [...new Set(forces.map(({ from }) => from))].map((from) => ({
    from,
    to,
    ...combined(forces.filter((force) => force.from === from)),
  }));
}
