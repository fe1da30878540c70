import {
  castleCover,
  DEFENDER,
  groundOf,
  isWalled,
  type Area,
  type Battle,
  type Side,
} from '../../games/warcards/index.ts';

/** About how much an area's terrain and wall add to the defence of the side's units. */
export function coverOf(battle: Battle, side: Side, area: Area): number {
  const { defence, walls, missiles } = groundOf(battle)[area]!.effects;
  const castle = castleCover(battle, area) + (isWalled(battle, area) ? 0.5 : 0);
  return defence + (side === DEFENDER ? walls + castle : 0) - missiles / 2;
}
