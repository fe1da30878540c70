import { groundOf, isReserve, type Battle, type Placed, type Weapon } from '../../games/warcards/index.ts';
import { distancesOf } from './distance.ts';
import { isShooter } from './worth.ts';
import type { Band } from './alike.ts';

export interface Threat {
  enemy: Placed;
  weapon: Weapon;
  /** How many of its like are likely to come here and not elsewhere. */
  share: number;
}

/** By area: the free enemies that could attack it with their next move, judged by distance alone. */
export function threatsBy(battle: Battle, enemies: readonly Band[]): Threat[][] {
  const ground = groundOf(battle);
  const distances = distancesOf(battle);
  const threats = ground.map((): Threat[] => []);
  for (const { unit: enemy, count } of enemies) {
    if (enemy.engaged) continue;
    const shoots = isShooter(enemy);
    for (const [area, steps] of distances[enemy.area]!.entries()) {
      if (isReserve(battle.rules, area)) continue;
      if (shoots) {
        if (steps <= enemy.card.move + 1)
          threats[area]!.push({ enemy, weapon: 'missile', share: count * (steps <= 1 ? 0.7 : 0.4) });
      } else if (steps <= enemy.card.move) {
        const charges = steps > 0 && enemy.card.charge.length > 0 && !ground[area]!.effects.barsCharge;
        threats[area]!.push({ enemy, weapon: charges ? 'charge' : 'melee', share: count * 0.6 });
      }
    }
  }
  return threats;
}
