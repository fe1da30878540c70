import { sql } from 'kysely';
import type { Me, Role } from '../../wire/clubs.ts';
import { SIZES } from '../limits.ts';
import type { Ground } from '../players/devices.ts';
import { Refused } from '../refused.ts';
import { digest, ID_BYTES, randomText } from '../secrets.ts';
import { batchesOf, checkRoom, type Db } from '../store/db.ts';

const INVITE_BYTES = 12;

/** From an invitation as it is stored. */
export const markOfInvite = (stored: string): string => digest(stored).slice(0, 8);

/** A transaction in which nobody else changes the club, on this server or another. */
export const inClub = <Value>(db: Db, club: string, work: (db: Db) => Promise<Value>): Promise<Value> =>
  db.transaction().execute(async (db) => {
    const locked = await db
      .updateTable('clubs')
      .set({ name: sql`name` })
      .where('id', '=', club)
      .returning('id')
      .execute();
    if (locked.length === 0) throw Refused.as('noSuchClub');
    return work(db);
  });

const present = (db: Db) => db.selectFrom('members').where('role', 'is not', null);

export const clubsOf = (db: Db, player: string): Promise<Me['clubs']> =>
  present(db)
    .innerJoin('clubs', 'id', 'club_id')
    .select(['id', 'name', 'role'])
    .where('player_id', '=', player)
    .orderBy('joined_at')
    .$narrowType<{ role: Role }>()
    .execute();

/** The longest-standing first. */
export const membersOf = (db: Db, club: string) =>
  present(db)
    .innerJoin('players', 'id', 'player_id')
    .select(['id as player', 'name', 'role'])
    .where('club_id', '=', club)
    .orderBy('joined_at')
    .orderBy('id')
    .$narrowType<{ role: Role }>()
    .execute();

export const roleOf = async (db: Db, club: string, player: string): Promise<Role | undefined> =>
  (await present(db).select('role').where('club_id', '=', club).where('player_id', '=', player).executeTakeFirst())
    ?.role ?? undefined;

export async function checkMember(db: Db, club: string, player: string): Promise<void> {
  if (!(await roleOf(db, club, player))) throw Refused.as('notInClub');
}

/** One who was in a season before comes back with their points. */
export async function enter(db: Db, entries: { season_id: string; player_id: string }[]): Promise<void> {
  for (const some of batchesOf(entries)) {
    const rows = some.map((entry) => ({ ...entry, active: 1, points: 0, played: 0, wins: 0, byes: 0 }));
    await db
      .insertInto('entrants')
      .values(rows)
      .onConflict((entered) => entered.columns(['season_id', 'player_id']).doUpdateSet({ active: 1 }))
      .execute();
  }
}

export async function createClub({ db, cache }: Ground, player: string, name: string) {
  checkRoom(await clubsOf(db, player), SIZES.clubs);
  const [id, invite, now] = [randomText(ID_BYTES), randomText(INVITE_BYTES), cache.hosting.now()];
  await db.transaction().execute(async (db) => {
    await db
      .insertInto('clubs')
      .values({ id, name, invite: digest(invite), created_at: now })
      .execute();
    await db
      .insertInto('members')
      .values({ club_id: id, player_id: player, role: 'organiser', barred_from: null, joined_at: now })
      .execute();
  });
  return { id, invite, inviteMark: markOfInvite(digest(invite)) };
}

/** The one before it stops working. */
export async function newInvite(db: Db, id: string) {
  const invite = randomText(INVITE_BYTES);
  await db
    .updateTable('clubs')
    .set({ invite: digest(invite) })
    .where('id', '=', id)
    .execute();
  return { id, invite, inviteMark: markOfInvite(digest(invite)) };
}

/** A latecomer is entered in the seasons under way. */
export const joinClub = ({ db, cache }: Ground, club: string, player: string, invite: string): Promise<void> =>
  inClub(db, club, async (db) => {
    const { invite: good } = await db
      .selectFrom('clubs')
      .select('invite')
      .where('id', '=', club)
      .executeTakeFirstOrThrow();
    const before = await db
      .selectFrom('members')
      .selectAll()
      .where('club_id', '=', club)
      .where('player_id', '=', player)
      .executeTakeFirst();
    if (before?.role) return;
    if (digest(invite) !== good || before?.barred_from === good) throw Refused.as('badClubInvite');
    checkRoom(await clubsOf(db, player), SIZES.clubs);
    checkRoom(await present(db).select('player_id').where('club_id', '=', club).execute(), SIZES.members);
    const joined = { role: 'member', barred_from: null, joined_at: cache.hosting.now() } as const;
    await db
      .insertInto('members')
      .values({ club_id: club, player_id: player, ...joined })
      .onConflict((known) => known.columns(['club_id', 'player_id']).doUpdateSet(joined))
      .execute();
    const seasons = await db
      .selectFrom('seasons')
      .select('id')
      .where('club_id', '=', club)
      .where('closed', '=', 0)
      .execute();
    await enter(
      db,
      seasons.map(({ id }) => ({ season_id: id, player_id: player })),
    );
  });

const setRow = (db: Db, club: string, player: string, row: { role: Role | null; barred_from?: string }) =>
  db.updateTable('members').set(row).where('club_id', '=', club).where('player_id', '=', player).execute();

export const setRole = (db: Db, club: string, player: string, role: Role): Promise<void> =>
  inClub(db, club, async (db) => {
    await checkMember(db, club, player);
    await setRow(db, club, player, { role });
    if (!(await membersOf(db, club)).some(({ role }) => role === 'organiser')) throw Refused.as('lastOrganiser');
  });

/** A club goes with its last member. A last organiser who is deleted is followed by the longest-standing member. */
export const dropMember = (db: Db, club: string, player: string, how: 'left' | 'removed' | 'deleted'): Promise<void> =>
  inClub(db, club, async (db) => {
    await checkMember(db, club, player);
    const { invite } = await db.selectFrom('clubs').select('invite').where('id', '=', club).executeTakeFirstOrThrow();
    await setRow(db, club, player, { role: null, ...(how === 'removed' && { barred_from: invite }) });
    const seasons = db.selectFrom('seasons').select('id').where('club_id', '=', club).where('closed', '=', 0);
    await db
      .updateTable('entrants')
      .set({ active: 0 })
      .where('player_id', '=', player)
      .where('season_id', 'in', seasons)
      .execute();
    const left = await membersOf(db, club);
    if (left.length === 0) return void (await db.deleteFrom('clubs').where('id', '=', club).execute());
    if (left.some(({ role }) => role === 'organiser')) return;
    if (how !== 'deleted') throw Refused.as('lastOrganiser');
    await setRow(db, club, left[0]!.player, { role: 'organiser' });
  });
