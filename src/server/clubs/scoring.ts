// What a result is worth in a season.
import type { Seat } from '../../core/seat.ts';
import type { ClubTables } from '../store/club-tables.ts';

export type TableRow = ClubTables['club_tables'];

/** In thousandths of a point. */
export const WIN = 3000;
export const BYE = WIN / 2;

export const playersAt = ({ players }: Pick<TableRow, 'players'>) => JSON.parse(players) as (string | null)[];
export const seatListsIn = (json: string | null) => JSON.parse(json ?? 'null') as Seat[][] | null;

/** False for a table that was marked as not played. */
export const isPlayed = ({ stage, placings }: Pick<TableRow, 'stage' | 'placings'>) =>
  stage !== 'done' || placings !== null;

export interface Side {
  seats: Seat[];
  /** From 0, the best. Equals have the same. */
  place: number;
  /** Those who resigned, and are placed behind their team. They count as last. */
  leavers: Seat[];
}

/** Each team, at the place of its best member, or each seat. */
export function sidesAt({ players, teams, placings }: Pick<TableRow, 'players' | 'teams' | 'placings'>): Side[] {
  const places = seatListsIn(placings);
  if (!places) return [];
  const placeOf = (seat: Seat) => places.findIndex((equals) => equals.includes(seat));
  return (seatListsIn(teams) ?? playersAt({ players }).map((_, seat) => [seat])).map((seats) => {
    const place = Math.min(...seats.map(placeOf));
    return { seats, place, leavers: seats.filter((seat) => placeOf(seat) > place) };
  });
}

/** A win is worth the same at any size of table, and the last place nothing. Equals share what their places are worth. */
export function scoresAt(table: Pick<TableRow, 'players' | 'teams' | 'placings'>) {
  const [players, sides] = [playersAt(table), sidesAt(table)];
  return sides.flatMap(({ seats, place, leavers }) => {
    const beaten = sides.filter((other) => other.place > place).length;
    const level = sides.filter((other) => other.place === place).length - 1;
    const earned = Math.round((WIN * (beaten + level / 2)) / Math.max(1, sides.length - 1));
    return seats.flatMap((seat) => {
      const points = leavers.includes(seat) ? 0 : earned;
      return players[seat] ? { player: players[seat], points, wins: Number(points === WIN) } : [];
    });
  });
}
