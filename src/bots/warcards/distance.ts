import { groundOf, isReserve, type Area, type Battle, type Plot, type Side } from '../../games/warcards/index.ts';

const known = new WeakMap<readonly Plot[], number[][]>();

function stepsFrom(battle: Battle, start: Area): number[] {
  const ground = groundOf(battle);
  const steps = ground.map(() => Infinity);
  steps[start] = 0;
  const queue = [start];
  for (const area of queue) {
    if (area !== start && isReserve(battle.rules, area)) continue;
    for (const { to } of ground[area]!.exits) {
      if (steps[to] !== Infinity) continue;
      steps[to] = steps[area]! + 1;
      queue.push(to);
    }
  }
  return steps;
}

/** The fewest steps between any two areas, round cliffs and never through a reserve. */
export function distancesOf(battle: Battle): number[][] {
  const ground = groundOf(battle);
  let distances = known.get(ground);
  if (!distances) known.set(ground, (distances = ground.map((_, area) => stepsFrom(battle, area))));
  return distances;
}

/** By area: the steps to the side's nearest unrouted unit on the field, or Infinity when it has none there. */
export function gapsTo(battle: Battle, side: Side): number[] {
  const distances = distancesOf(battle);
  const held = new Set<Area>();
  for (const { side: owner, area, routed } of battle.units) {
    if (owner === side && area !== null && !routed && !isReserve(battle.rules, area)) held.add(area);
  }
  return distances.map((steps) => {
    let gap = Infinity;
    for (const area of held) gap = Math.min(gap, steps[area]!);
    return gap;
  });
}
