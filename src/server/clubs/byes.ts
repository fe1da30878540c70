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

/** For one who plays at this table after all. */
export async function takeBackBye(db: Db, { season_id, round }: TableRow, player: string): Promise<void> {
  if (season_id === null) return;
  const kept = db.selectFrom('rounds').select('byes').where('season_id', '=', season_id).where('round', '=', round);
  const byes = JSON.parse((await kept.executeTakeFirstOrThrow()).byes) as string[];
  if (!byes.includes(player)) return;
  await db
    .updateTable('rounds')
    .set({ byes: JSON.stringify(byes.filter((other) => other !== player)) })
    .where('season_id', '=', season_id)
    .where('round', '=', round)
    .execute();
  await countBye(db, season_id, player, -1);
}

/** A table that was not played leaves its players free. */
export async function checkFreeInRound(db: Db, { id, season_id, round }: TableRow, player: string): Promise<void> {
  if (season_id === null) return;
  const others = await db
    .selectFrom('club_tables')
    .select(['players', 'stage', 'placings'])
    .where('season_id', '=', season_id)
    .where('round', '=', round)
    .where('id', '!=', id)
    .execute();
  if (others.some((table) => isPlayed(table) && playersAt(table).includes(player))) throw Refused.as('playsInRound');
}
