import type { Ground } from '../players/devices.ts';
import type { Db } from '../store/db.ts';
import { enter, inClub } from './members.ts';
import type { SeasonRow } from './seasons.ts';
import { collectResults } from './tables.ts';

/** Ratings break ties, so they are kept as they stand. Later games would change who won. */
const keepRatings = (db: Db, { id, club_id, game }: SeasonRow) =>
  db
    .updateTable('entrants')
    .set((row) => ({
      closing_mu: row
        .selectFrom('ratings')
        .select('mu')
        .where('club_id', '=', club_id)
        .where('game', '=', game)
        .whereRef('ratings.player_id', '=', 'entrants.player_id'),
    }))
    .where('season_id', '=', id)
    .execute();

/** Members may have come and gone while it was closed. */
async function callRoll(db: Db, { id, club_id }: SeasonRow): Promise<void> {
  const members = db
    .selectFrom('members')
    .select('player_id')
    .where('club_id', '=', club_id)
    .where('role', 'is not', null);
  await db
    .updateTable('entrants')
    .set({ active: 0 })
    .where('season_id', '=', id)
    .where('player_id', 'not in', members)
    .execute();
  const entered = db.selectFrom('entrants').select('player_id').where('season_id', '=', id);
  const newcomers = await members.where('player_id', 'not in', entered).execute();
  await enter(
    db,
    newcomers.map(({ player_id }) => ({ season_id: id, player_id })),
  );
}

export async function setClosed(ground: Ground, season: SeasonRow, closed: boolean): Promise<void> {
  await collectResults(ground, season.club_id);
  await inClub(ground.db, season.club_id, async (db) => {
    const row = db
      .updateTable('seasons')
      .set({ closed: Number(closed) })
      .where('id', '=', season.id);
    const changed = await row.where('closed', '=', Number(!closed)).returning('id').executeTakeFirst();
    if (changed) await (closed ? keepRatings : callRoll)(db, season);
  });
}
