import { csvOf } from '../../formats/spreadsheet/inert.ts';
import type { Season } from '../../wire/clubs.ts';
import type { Db } from '../store/db.ts';
import { ratingOf } from './ratings.ts';
import type { SeasonRow } from './seasons.ts';

type Standing = Season['standings'][number];

/** By points, then wins, then fewer games, then rating. */
const compare = (a: Standing, b: Standing) =>
  b.points - a.points || b.wins - a.wins || a.played - b.played || b.rating - a.rating;

/** The best first. Those who are level on every tie-break share a rank. */
export async function standingsOf(db: Db, { id, club_id, game, closed }: SeasonRow): Promise<Standing[]> {
  const rows = await db
    .selectFrom('entrants')
    .innerJoin('players', 'players.id', 'entrants.player_id')
    .leftJoin('ratings', (join) =>
      join.onRef('ratings.player_id', '=', 'entrants.player_id').on('club_id', '=', club_id).on('game', '=', game),
    )
    .select(['entrants.player_id as player', 'name', 'played', 'wins', 'byes', 'points', 'active'])
    .select(closed ? 'closing_mu as mu' : 'mu')
    .where('season_id', '=', id)
    .orderBy('name')
    .orderBy('players.id')
    .execute();
  const standings = rows
    .map(({ mu, points, active, ...row }) => ({
      ...row,
      rank: 0,
      points: points / 1000,
      rating: ratingOf(mu),
      active: active === 1,
    }))
    .sort(compare);
  for (const [at, one] of standings.entries())
    one.rank = at > 0 && compare(standings[at - 1]!, one) === 0 ? standings[at - 1]!.rank : at + 1;
  return standings;
}

export const standingsCsv = (standings: readonly Standing[], separator: string): string =>
  csvOf(
    [
      ['Rank', 'Player', 'Played', 'Wins', 'Byes', 'Points', 'Rating'],
      ...standings.map(({ rank, name, played, wins, byes, points, rating }) => [
        rank,
        name ?? '',
        played,
        wins,
        byes,
        separator === ';' ? String(points).replace('.', ',') : points,
        rating,
      ]),
    ],
    separator,
  );
