import { sql, type Kysely } from 'kysely';
import { CLUB_SCHEMA, type ClubTables } from './club-tables.ts';

/** Columns of JSON are text, and times are milliseconds, so that both databases take the same queries. */
export interface Tables extends ClubTables {
  store_version: { version: number };
  settings: { name: string; value: string };
  maps: { hash: string; bytes: number; map: string };
  /** With a `map_hash`, the set-up has null in the map's place. */
  setups: { match_id: string; created_at: number; setup: string; map_hash: string | null };
  matches: {
    id: string;
    rev: number;
    seq: number;
    updated_at: number;
    due_at: number | null;
    /** Its `Progress`. */
    standing: string;
    room: string;
  };
  entries: {
    match_id: string;
    seq: number;
    request_key: string | null;
    request_action: string | null;
    versions: string;
    entry: string;
  };
  snapshots: { match_id: string; seq: number; revision: number; state: string };
  chat: { match_id: string; number: number; line: string };
}

export interface Database {
  kind: 'sqlite' | 'postgres';
  db: Kysely<Tables>;
  /** The path of a SQLite store that is not in memory. */
  file?: string;
  /** The path of its write-ahead log, if it has one. */
  log?: string;
}

const OF_MATCH = 'match_id text not null references matches (id) on delete cascade';

/** A store's version is how many of these it has had. Once released, a step never changes: add another. */
const MIGRATIONS = [
  [
    'create table settings (name text primary key, value text not null)',
    `create table matches (
      id text primary key, rev integer not null, seq integer not null, updated_at double precision not null,
      due_at double precision, standing text not null, room text not null)`,
    'create index matches_due on matches (due_at) where due_at is not null',
    `create table setups (${OF_MATCH} primary key, created_at double precision not null, setup text not null)`,
    `create table entries (
      ${OF_MATCH}, seq integer not null, request_key text, request_action text, versions text not null,
      entry text not null, primary key (match_id, seq))`,
    'create unique index entries_request on entries (match_id, request_key) where request_key is not null',
    `create table snapshots (
      ${OF_MATCH}, seq integer not null, revision integer not null, state text not null, primary key (match_id, seq))`,
    `create table chat (${OF_MATCH}, number integer not null, line text not null, primary key (match_id, number))`,
  ],
  [
    'create table maps (hash text primary key, bytes integer not null, map text not null)',
    'alter table setups add column map_hash text references maps (hash)',
    'create index setups_map on setups (map_hash)',
    // Bots had stopped at this length, in matches that can now end.
    'update matches set due_at = 0 where seq >= 100000',
  ],
  CLUB_SCHEMA,
  ['alter table entrants add column closing_mu double precision'],
];

async function versionOf({ kind, db }: Database): Promise<number> {
  const listing =
    kind === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const names = (await listing.execute(db)).rows.map(({ name }) => name);
  if (!names.includes('store_version')) {
    if (kind === 'sqlite' && names.length > 0) throw new Error('it is the database of another program');
    return 0;
  }
  const { version } = await db.selectFrom('store_version').select('version').executeTakeFirstOrThrow();
  if (version <= MIGRATIONS.length) return version;
  throw new Error(
    `it is from a newer release (its version is ${version}, and this release knows ${MIGRATIONS.length}). ` +
      'It was left untouched: upgrade Starbanner to open it',
  );
}

/** Any number, the same for every server. */
const MIGRATION_LOCK = 0x57a2ba;

/** Brings a store up to date in one transaction. It writes nothing to a store that it refuses. */
export async function migrate(database: Database): Promise<void> {
  const { kind } = database;
  if ((await versionOf(database)) === MIGRATIONS.length) return;
  await database.db.transaction().execute(async (db) => {
    if (kind === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    const version = await versionOf({ kind, db });
    if (version === 0) await sql`create table store_version (version integer not null)`.execute(db);
    for (const statement of MIGRATIONS.slice(version).flat()) await sql.raw(statement).execute(db);
    await db.deleteFrom('store_version').execute();
    await db.insertInto('store_version').values({ version: MIGRATIONS.length }).execute();
  });
}
