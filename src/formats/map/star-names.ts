import { pick, type Dice } from '../../core/dice.ts';
import { freeName } from './names.ts';

const words = (list: string) => list.split(' ');
const STARTS = words(
  'Al Ar Bel Bor Cal Cyr Dar Del El Er Fal Gal Hal Hes Il Jor Kal Kor Lum Lyr Mar Mer Nov Nym Or Pal Quor Rig Sar Sel Tal Thes Ul Val Ves Wyr Xan Yar Zan Zel',
);
const MIDDLES = words('an ar en er id in ol or um av et');
const ENDS = words('a ia is on os us ax ea ion ith une ys ara eth');
/** Part of a proper name, as in "Orion Spur", and so the same in every language. */
const REGIONS = words('Reach Spur Drift Veil Expanse Marches Verge Cluster Deeps Rift');

/** A name for a star that sounds like one, and is not taken. */
export function starName(dice: Dice, isTaken: (name: string) => boolean = () => false): string {
  const coined = () => pick(STARTS, dice) + (dice.roll(2) === 1 ? pick(MIDDLES, dice) : '') + pick(ENDS, dice);
  let name = coined();
  for (let tries = 0; tries < 20 && isTaken(name); tries++) name = coined();
  return freeName(name, isTaken);
}

/** A sector is named after one of its stars. */
export const regionName = (star: string, dice: Dice): string => `${star} ${pick(REGIONS, dice)}`;
