// A player scores once in a round: at one table, or by a bye.
import { Refused } from '../refused.ts';
import type { Db } from '../store/db.ts';
import { BYE, isPlayed, playersAt, type TableRow } from './scoring.ts';

export const countBye = (db: Db, season: string, player: string, sign: 1 | -1) =>
  db
    .updateTable('entrants')
    .set((sum) => ({ points: sum('points', '+', sign * BYE), byes: sum('byes', '+', sign) }))
    .where('season_id', '=', season)
    .where('player_id', '=', player)
    .execute();

/** Those who were paired with nobody, and have not filled in at a table. */
export async function byesIn(db: Db, season: string | null, round: number | null): Promise<string[]> {
  const paired = db.selectFrom('rounds').select('byes').where('season_id', '=', season).where('round', '=', round);
  const byes = JSON.parse((await paired.executeTakeFirst())?.byes ?? '[]') as string[];
  if (byes.length === 0) return byes;
  const tables = db
    .selectFrom('club_tables')
    .select('players')
    .where('season_id', '=', season)
    .where('round', '=', round);
  const seated = new Set((await tables.execute()).flatMap(playersAt));
  return byes.filter((player) => !seated.has(player));
}

/** Changes a table's players, within `inClub`. One who fills in gives up a bye, and gets it back if replaced in turn. */
export async function reseat(
  db: Db,
  { id, season_id, round }: TableRow,
  players: readonly (string | null)[],
): Promise<void> {
  const before = await byesIn(db, season_id, round);
  await db
    .updateTable('club_tables')
    .set({ players: JSON.stringify(players) })
    .where('id', '=', id)
    .execute();
  const after = await byesIn(db, season_id, round);
  for (const player of before) if (!after.includes(player)) await countBye(db, season_id!, player, -1);
  for (const player of after) if (!before.includes(player)) await countBye(db, season_id!, player, 1);
}

/** A table that was not played leaves its players free. */
export async function checkFreeInRound(
  db: Db,
  { id, season_id, round }: TableRow,
  players: readonly (string | null)[],
): Promise<void> {
  if (season_id === null) return;
  const others = await db
    .selectFrom('club_tables')
    .select(['players', 'stage', 'placings'])
    .where('season_id', '=', season_id)
    .where('round', '=', round)
    .where('id', '!=', id)
    .execute();
  if (others.some((table) => isPlayed(table) && playersAt(table).some((player) => players.includes(player))))
    throw Refused.as('playsInRound');
}
