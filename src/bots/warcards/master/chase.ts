// W22: an enemy who is behind can dodge his way to a draw, and the playouts' enemy never does.
import {
  enemyOf,
  isReserve,
  unitsOf,
  type Battle,
  type ChoicesOf,
  type Placement,
  type Side,
} from '../../../games/warcards/index.ts';
import { distancesOf } from '../distance.ts';
import { quietOf } from '../features.ts';
import type { Judge } from './judge.ts';

/** The lead, in log odds, from which a draw is a loss to be staved off, and the most that counts. */
const LEAD = { least: 0.5, most: 3 };
/** To leave an enemy no area out of reach counts as this much of engaging him. */
const CORNERED = 0.6;
const WAYS_OUT = 3;

/** Gives what a side's moves are worth, in log odds, for forcing a fight. `judge` is of the round's end. */
export function chaseOf(
  judge: Judge,
  battle: Battle,
  side: Side,
  choices: ChoicesOf<'move'>,
): (moves: readonly Placement[]) => number {
  const lead = judge.logOdds({ ...battle, lastBlood: battle.round }, side) - LEAD.least;
  const need = Math.min(LEAD.most, lead) * quietOf(battle) ** 2;
  const own = unitsOf(battle, side).filter(({ routed }) => !routed);
  if (need <= 0.05 || own.some(({ engaged }) => engaged)) return () => 0;

  const distances = distancesOf(battle);
  const field = [...distances.keys()].filter((area) => !isReserve(battle.rules, area));
  const held = field.filter((area) => unitsOf(battle, enemyOf(side)).some((unit) => unit.area === area));
  const refuges = held.map((area) => field.filter((other) => distances[area]![other]! <= 1));
  const engages = ({ unit, to }: Placement) =>
    choices.units.find((mover) => mover.unit === unit)!.routes.some((route) => route.to === to && route.engages);
  return (moves) => {
    if (moves.some(engages)) return need;
    const posts = own.map(({ id, area }) => distances[moves.find(({ unit }) => unit === id)?.to ?? area]!);
    const waysOut = refuges.map((areas) => areas.filter((area) => posts.every((steps) => steps[area]! > 1)).length);
    return need * CORNERED * (1 - Math.min(WAYS_OUT, ...waysOut) / WAYS_OUT);
  };
}
