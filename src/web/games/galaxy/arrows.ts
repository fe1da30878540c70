import { combined } from '../../../games/galaxy/fleet.ts';
import { transferLanes } from '../../../games/galaxy/fortify.ts';
import { plannedAttacks } from '../../../games/galaxy/movement.ts';
import { isEnemy, isFriendly, playerOf, type Position } from '../../../games/galaxy/position.ts';
import { attacksUnderWay, type Attack } from '../../../games/galaxy/state.ts';
import { attackChance } from '../../../games/galaxy/warfare.ts';
import type { Arrow } from './chart/marks.ts';
import type { Scene } from './scene.ts';
import { percent, roughly } from './words.ts';

type Plan = Pick<Attack, 'seat' | 'planet' | 'contingents' | 'stopAt'>;

/** Null when the attack would meet nobody. */
export function chanceOf(position: Position, { seat, planet, contingents, stopAt }: Plan): number | null {
  const defence = position.board.planets[planet]!;
  return !isEnemy({ ...position, seat }, planet)
    ? null
    : attackChance(position, combined(contingents), planet, defence, stopAt);
}

/** Whether the game that holds Galaxy would fight the attack. Its odds are then an estimate. */
export const isHosted = ({ host, board }: Scene, { planet, contingents }: Plan): boolean =>
  Boolean(host?.takes(combined(contingents), board.planets[planet]!));

/** An attack's chance in words, unless it would meet nobody. */
export function oddsText(scene: Scene, attack: Plan): string | undefined {
  const chance = chanceOf(scene, attack);
  return chance === null ? undefined : (isHosted(scene, attack) ? roughly : percent)(scene.t, chance);
}

/** The arrows of one attack. They share its odds, so only the strongest carries them. */
export function arrowsOfAttack(scene: Scene, attack: Plan): Arrow[] {
  const odds = oddsText(scene, attack);
  return attack.contingents
    .toSorted((a, b) => b.troops - a.troops)
    .map((force, rank) => ({
      ...force,
      to: attack.planet,
      seat: attack.seat,
      odds: rank > 0 ? undefined : odds,
      pitched: isHosted(scene, attack),
    }));
}

/** G25: an arrow for each lane of the way, so that none crosses a planet. */
export function arrowsOfTransfer(position: Position, transfer: Arrow): Arrow[] {
  const lanes = transferLanes({ ...position, seat: transfer.seat }, transfer.to);
  if (lanes[transfer.from] === Infinity) return [transfer];
  const legs: Arrow[] = [];
  for (let { from } = transfer; from !== transfer.to; from = legs.at(-1)!.to) {
    const to = position.chart.neighbours[from]!.find((next) => lanes[next]! < lanes[from]!)!;
    legs.push({ ...transfer, from, to });
  }
  return legs;
}

/** Every force that is planned to move, or is on its way. */
export function arrowsOnBoard(scene: Scene): Arrow[] {
  const { board, sitting } = scene;
  const planned = [...board.players.keys()].flatMap((seat) => {
    // G35: a teammate's plan is on a draft of his own.
    const planner = { ...scene, seat, board: sitting.view.drafts[seat]?.board ?? board };
    const moves = playerOf(planner).marches.filter(({ to }) => isFriendly(planner, to));
    return [
      ...moves.map((march) => ({ ...march, seat })),
      ...plannedAttacks(planner).flatMap((attack) => arrowsOfAttack(scene, attack)),
    ];
  });
  const attacks = attacksUnderWay(board);
  const events = [
    ...(sitting.view.drafts[scene.seat]?.events ?? []),
    ...(sitting.moment ? [sitting.moment.event] : []),
  ];
  const told = events.flatMap((event): Arrow[] => {
    if (event.type === 'marched')
      return [...event.moves, ...event.sorties].map((march) => ({ ...march, seat: event.seat }));
    if (event.type === 'transferred') return arrowsOfTransfer(scene, { ...event.march, seat: event.seat });
    if (event.type === 'retreated') return [{ ...event.march, seat: event.seat }];
    if (event.type !== 'surged') return [];
    return arrowsOfAttack(scene, {
      seat: event.seat,
      planet: event.march.to,
      contingents: [event.march],
      stopAt: event.march.stopAt,
    });
  });
  const arrows = [...planned, ...attacks.flatMap((attack) => arrowsOfAttack(scene, attack)), ...told];
  // G36: a force that comes out of the fog, or goes into it, is on no lane that can be seen.
  return arrows.filter(({ from, to }) => from !== to);
}
