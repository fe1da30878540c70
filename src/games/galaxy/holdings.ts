import { combined, sizeOf } from './fleet.ts';
import type { PlanetType } from './map.ts';
import type { Position } from './position.ts';
import { attacksUnderWay } from './state.ts';

/** All that a player's accounts depend on: planets of each type, units, and the bonuses of whole sectors. */
export type Holdings = Record<PlanetType | 'troops' | 'ships' | 'bonus', number>;

export const planetCount = (held: Holdings): number =>
  held.capital + held.mining + held.agricultural + held.shipyard + held.energy;

/** Spelt out, since `held[type]++` takes several times as long, and a search spends much of its time here. */
export function countPlanet(held: Holdings, type: PlanetType, count = 1): void {
  if (type === 'capital') held.capital += count;
  else if (type === 'mining') held.mining += count;
  else if (type === 'agricultural') held.agricultural += count;
  else if (type === 'shipyard') held.shipyard += count;
  else held.energy += count;
}

/** Forces on their way to a battle count too. */
export function holdingsOf({ board, chart, seat }: Position): Holdings {
  const held = { capital: 0, mining: 0, agricultural: 0, shipyard: 0, energy: 0, troops: 0, ships: 0, bonus: 0 };
  for (const sector of chart.sectors) {
    let whole = true;
    for (const id of sector.planets) {
      const planet = board.planets[id]!;
      if (planet.owner !== seat) {
        whole = false;
        continue;
      }
      countPlanet(held, chart.types[id]!);
      held.troops += planet.troops;
      held.ships += sizeOf(planet.ships);
    }
    if (whole) held.bonus += sector.bonus;
  }
  for (const attack of attacksUnderWay(board)) {
    if (attack.seat !== seat) continue;
    const { troops, ships } = combined(attack.contingents);
    held.troops += troops;
    held.ships += sizeOf(ships);
  }
  return held;
}
