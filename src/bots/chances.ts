import type { Seat } from '../core/seat.ts';

type Sides = readonly (readonly Seat[])[];

/**
 * Chances by seat, with `chance` for each of `seats`. A seat has its team's, so it is the sides that add up to 1. Those
 * that `seats` do not cover share the rest as they did before.
 */
export function withChanceOf(
  chances: readonly number[],
  seats: readonly Seat[],
  chance: number,
  sides: Sides = chances.map((_, seat) => [seat]),
): number[] {
  const others = sides.filter((side) => !side.every((seat) => seats.includes(seat)));
  const theirs = others.reduce((sum, side) => sum + Math.max(...side.map((seat) => chances[seat]!)), 0);
  const left = 1 - chance * (sides.length - others.length);
  return chances.map((one, seat) =>
    seats.includes(seat) ? chance : left * (theirs > 0 ? one / theirs : 1 / others.length),
  );
}

/**
 * The quick estimate does not see what a planned move will bring, and a decision that was played out does. So at such
 * a decision the line takes the closer figure, which is the one that the review quotes.
 */
export function withVerdicts(
  chances: readonly number[][],
  seat: Seat,
  verdicts: readonly { entry: number; last: number; chancePlayed: number }[],
  teams?: Sides,
): number[][] {
  const team = teams?.find((seats) => seats.includes(seat)) ?? [seat];
  return chances.map((bySeat, at) => {
    const verdict = verdicts.find(({ entry, last }) => entry <= at && at <= last);
    if (!verdict) return bySeat;
    // A teammate who has resigned stays at 0.
    return withChanceOf(bySeat, team, verdict.chancePlayed, teams).map((one, other) =>
      other === seat || bySeat[other] ? one : 0,
    );
  });
}
