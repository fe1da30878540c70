import { combined } from '../../games/galaxy/fleet.ts';
import { plannedAttacks } from '../../games/galaxy/movement.ts';
import { conquestChance } from '../../games/galaxy/odds.ts';
import type { Position } from '../../games/galaxy/position.ts';
import type { Attack } from '../../games/galaxy/state.ts';
import type { Arrow } from './chart/marks.ts';
import type { Scene } from './scene.ts';
import { percent } from './words.ts';

/** Null when the attack would meet nobody. */
export function chanceOf(
  { board, rules }: Position,
  { seat, planet, contingents, stopAt }: Pick<Attack, 'seat' | 'planet' | 'contingents' | 'stopAt'>,
): number | null {
  const defence = board.planets[planet]!;
  return defence.owner === null || defence.owner === seat
    ? null
    : conquestChance(combined(contingents), defence, rules, stopAt);
}

/** The arrows of one attack. They share its odds, so only the strongest carries them. */
export function arrowsOfAttack(scene: Scene, attack: Parameters<typeof chanceOf>[1]): Arrow[] {
  const chance = chanceOf(scene, attack);
  return attack.contingents
    .toSorted((a, b) => b.troops - a.troops)
    .map((force, rank) => ({
      ...force,
      to: attack.planet,
      seat: attack.seat,
      odds: chance === null || rank > 0 ? undefined : percent(scene.t, chance),
    }));
}

/** Every force that is planned to move, or is on its way. */
export function arrowsOnBoard(scene: Scene): Arrow[] {
  const { board, sitting } = scene;
  const planned = board.players.flatMap(({ marches }, seat) => [
    ...marches.filter(({ to }) => board.planets[to]!.owner === seat).map((march) => ({ ...march, seat })),
    ...plannedAttacks({ ...scene, seat }).flatMap((attack) => arrowsOfAttack(scene, attack)),
  ]);
  const attacks = [...board.attacks, ...(board.battle ? [board.battle.attack] : [])];
  const events = [
    ...(sitting.view.drafts[scene.seat]?.events ?? []),
    ...(sitting.moment ? [sitting.moment.event] : []),
  ];
  const told = events.flatMap((event): Arrow[] => {
    if (event.type === 'marched')
      return [...event.moves, ...event.sorties].map((march) => ({ ...march, seat: event.seat }));
    if (event.type === 'transferred' || event.type === 'retreated') return [{ ...event.march, seat: event.seat }];
    if (event.type !== 'surged') return [];
    return arrowsOfAttack(scene, {
      seat: event.seat,
      planet: event.march.to,
      contingents: [event.march],
      stopAt: event.march.stopAt,
    });
  });
  return [...planned, ...attacks.flatMap((attack) => arrowsOfAttack(scene, attack)), ...told];
}
