import type { Club, Role } from '../../wire/clubs.ts';
import type { ShelfKey } from '../../wire/players.ts';
import type { Ground } from '../players/devices.ts';
import { markOfInvite, membersOf } from './members.ts';
import { ratingOf } from './ratings.ts';
import { shown } from './shown.ts';
import { unfinishedTables } from './tables.ts';

const LISTED = { unfinished: 300, results: 20 };

export async function clubPage(ground: Ground, { id, name }: { id: string; name: string }, role: Role): Promise<Club> {
  const { db } = ground;
  const { invite } = await db.selectFrom('clubs').select('invite').where('id', '=', id).executeTakeFirstOrThrow();
  const ratings = new Map<string, Record<string, number>>();
  for (const { player_id, game, mu } of await db
    .selectFrom('ratings')
    .select(['player_id', 'game', 'mu'])
    .where('club_id', '=', id)
    .execute())
    ratings.set(player_id, { ...ratings.get(player_id), [game]: ratingOf(mu) });
  const seasons = await db
    .selectFrom('seasons')
    .select(['id', 'name', 'game', 'rounds', 'closed'])
    .where('club_id', '=', id)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
  const unfinished = await unfinishedTables(db, id)
    .where('match_id', 'is not', null)
    .orderBy('at', 'desc')
    .orderBy('position')
    .orderBy('id')
    .limit(LISTED.unfinished)
    .execute();
  const results = await db
    .selectFrom('club_tables')
    .selectAll()
    .where('club_id', '=', id)
    .where('stage', '=', 'done')
    .orderBy('at', 'desc')
    .orderBy('position')
    .limit(LISTED.results)
    .execute();
  const items = db
    .selectFrom('club_items')
    .select(['id', 'shelf as kind', 'name', 'player_id as by'])
    .where('club_id', '=', id)
    .orderBy('shelf')
    .orderBy('name');
  return {
    ...{ id, name, role, inviteMark: markOfInvite(invite) },
    members: (await membersOf(db, id)).map((member) => ({ ...member, ratings: ratings.get(member.player) ?? {} })),
    seasons: seasons.map((season) => ({ ...season, closed: season.closed === 1 })),
    tables: await shown(ground, [...unfinished, ...results]),
    shelf: await items.$narrowType<{ kind: ShelfKey }>().execute(),
  };
}
