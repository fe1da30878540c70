// What the network is told of a battle, and where each figure goes.
import { attackOdds, columnFor, WIDEST_DIFFERENCE, type Battle, type Side } from '../../../games/warcards/index.ts';
import type { Graph, Shape } from '../../network.ts';
import { distancesOf } from '../distance.ts';

/** When a battle is rated: once that side has moved, or at the end of a round. */
export type Moment = Side | typeof ROUND_OVER;
export const ROUND_OVER = 2;

const indexesOf = <const Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name, at) => [name, at])) as Record<Name, number>;

/** What the network is told of one side in an area. The first are sums over its units, as shares of both armies. */
export const HERE = indexesOf(
  ...(['worth', 'bodies', 'armour', 'melee', 'missile', 'charge', 'mounted', 'pikes', 'shooters', 'swift'] as const),
  ...(['spells', 'engaged', 'routed', 'held', 'shield', 'covered'] as const),
  // What the enemy could bring against it with one move, and the hits that it stands to take as things are.
  ...(['meleeInReach', 'chargeInReach', 'shotInReach', 'struckFirst', 'struck', 'shot'] as const),
);
export const PER_SIDE = Object.keys(HERE).length;
export const SUMS = HERE.routed + 1;
/** And of the whole side: those sums, and then these. */
export const ARMY = indexesOf('inReserve', 'yielding', 'gap', 'massed', 'struckFirst', 'struck');
export const PER_ARMY = SUMS + Object.keys(ARMY).length;

export const SHAPE: Shape = { node: 2 * PER_SIDE + 3, whole: 2 * PER_ARMY + 7, setting: 6 };

/** By column of the Battle Cards: about how many hits an attack is worth. */
const HITS = Array.from({ length: 2 * WIDEST_DIFFERENCE + 1 }, (_, column) => {
  const { hit, rout, destroyed } = attackOdds(column, WIDEST_DIFFERENCE);
  return hit + 1.5 * rout + 1.8 * destroyed;
});
export const hitsBy = (attack: number | undefined, defence: number): number =>
  attack === undefined ? 0 : HITS[columnFor(Math.round(attack - defence))]!;

const graphs = new WeakMap<object, Graph>();

export function graphOf(battle: Battle): Graph {
  const distances = distancesOf(battle);
  if (!graphs.has(distances)) {
    graphs.set(
      distances,
      distances.map((steps) => [...steps.keys()].filter((area) => steps[area] === 1)),
    );
  }
  return graphs.get(distances)!;
}
