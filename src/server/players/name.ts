import type { Db } from '../store/db.ts';

/** In place of a deleted player's name. */
export const NOBODY = '—';

export async function playerNamed(db: Db, id: string): Promise<{ id: string; name: string }> {
  const { name } = await db.selectFrom('players').select('name').where('id', '=', id).executeTakeFirstOrThrow();
  return { id, name: name ?? NOBODY };
}
