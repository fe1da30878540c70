import { sql, type Kysely } from 'kysely';
import type { Entry } from '../../core/entry.ts';
import type { ChatLine } from '../../wire/online.ts';
import { breathe } from '../breathe.ts';
import { Refused } from '../refused.ts';
import { GroupCommit } from './group-commit.ts';
import { mapIn, Maps, withMap } from './maps.ts';
import { prepared } from './prepared.ts';
import type { Commit, Head, Logged, Room, Setup, Progress } from './stored.ts';
import type { Database, Tables } from './tables.ts';
import { announce } from './wake.ts';
import { batchesOf } from './db.ts';

/** A log is read in stretches of at most this many entries, and of this many bytes unless one entry is larger. */
const STRETCH = { entries: 256, bytes: 128 * 1024 };

export interface KeptSetup {
  setup: Setup;
  /** The length of its JSON, and apart from that of its map, which other matches may share. */
  bytes: { setup: number; map: number };
}

function unavailable(cause: unknown): never {
  throw Refused.as('storeUnavailable', {}, cause);
}

const rowsOf = <Row>(query: { execute(): Promise<Row[]> }): Promise<Row[]> => query.execute().catch(unavailable);

function headOf({ id, rev, seq, room, standing }: Tables['matches']): Head {
  return { id, rev, seq, room: JSON.parse(room) as Room, progress: JSON.parse(standing) as Progress };
}

/** Every match, on SQLite or PostgreSQL. Any failure of the database is the refusal `storeUnavailable`. */
export class Store {
  readonly #kind: Database['kind'];
  readonly #db: Kysely<Tables>;
  readonly #commits: GroupCommit;
  readonly #maps = new Maps();
  readonly #requested = prepared((db, [id, key]: [string, string]) => {
    const ofMatch = db.selectFrom('entries').select(['request_action', 'versions']).where('match_id', '=', id);
    return ofMatch.where('request_key', '=', key).compile();
  });

  constructor(database: Database) {
    this.#kind = database.kind;
    this.#db = database.db;
    this.#commits = new GroupCommit(database);
  }

  /** Gives the bytes that it took. It does nothing if the id is taken. */
  create({ id, rev, seq, room, progress }: Head, setup: Setup, dueAt: number | null): Promise<number> {
    const now = Date.now();
    const row = { id, rev, seq, room: JSON.stringify(room), standing: JSON.stringify(progress) };
    const insert = async (db: Kysely<Tables>) => {
      const match = db.insertInto('matches').values({ ...row, updated_at: now, due_at: dueAt });
      const made = match.onConflict((taken) => taken.doNothing()).returning('id');
      if (!(await made.executeTakeFirst())) return 0;
      const map = mapIn(setup.rules);
      const kept = map && (await this.#maps.keep(db, map, this.#kind === 'postgres'));
      const text = JSON.stringify(withMap(setup, null));
      const values = { match_id: id, created_at: now, setup: text, map_hash: kept?.hash ?? null };
      await db.insertInto('setups').values(values).execute();
      return Buffer.byteLength(text) + (kept?.bytes ?? 0);
    };
    return this.#db.transaction().execute(insert).catch(unavailable);
  }

  /** True once the commit is on disk; false if another writer changed the match first. */
  commit(commit: Commit): Promise<boolean> {
    return this.#commits.write(commit).catch(unavailable);
  }

  /** Gives the bytes of the set-up that it freed, or null if the match is gone or no longer at `rev`. */
  async delete(id: string, rev?: number): Promise<number | null> {
    const remove = async (db: Kysely<Tables>) => {
      const setups = db.selectFrom('setups').select(['map_hash', sql<number>`octet_length(setup)`.as('bytes')]);
      const setup = await setups.where('match_id', '=', id).executeTakeFirst();
      const match = db.deleteFrom('matches').where('id', '=', id).returning('id');
      const gone = await (rev === undefined ? match : match.where('rev', '=', rev)).executeTakeFirst();
      if (!gone || !setup) return null;
      const postgres = this.#kind === 'postgres';
      if (postgres) await announce(db, [{ id, rev: Infinity }]);
      return setup.bytes + (setup.map_hash === null ? 0 : await this.#maps.drop(db, setup.map_hash, postgres));
    };
    return this.#db.transaction().execute(remove).catch(unavailable);
  }

  async heads(ids: string[]): Promise<Head[]> {
    if (ids.length === 0) return [];
    return (await rowsOf(this.#db.selectFrom('matches').selectAll().where('id', 'in', ids))).map(headOf);
  }

  /** The latest played first. */
  async list(limit: number): Promise<(Head & { updatedAt: number })[]> {
    const rows = await rowsOf(this.#db.selectFrom('matches').selectAll().orderBy('updated_at', 'desc').limit(limit));
    return rows.map((row) => ({ ...headOf(row), updatedAt: row.updated_at }));
  }

  /** A match that is gone is left out. */
  async revs(ids: string[]): Promise<Map<string, number>> {
    const revs = new Map<string, number>();
    for (const some of batchesOf(ids)) {
      const rows = await rowsOf(this.#db.selectFrom('matches').select(['id', 'rev']).where('id', 'in', some));
      for (const { id, rev } of rows) revs.set(id, rev);
    }
    return revs;
  }

  async setup(id: string): Promise<KeptSetup | undefined> {
    const [row] = await rowsOf(this.#db.selectFrom('setups').select(['setup', 'map_hash']).where('match_id', '=', id));
    if (!row) return undefined;
    const setup = JSON.parse(row.setup) as Setup;
    if (row.map_hash === null) return { setup, bytes: { setup: row.setup.length, map: 0 } };
    const kept = await this.#maps.get(this.#db, row.map_hash).catch(unavailable);
    return kept && { setup: withMap(setup, kept.map), bytes: { setup: row.setup.length, map: kept.bytes } };
  }

  /** The latest snapshot up to `seq`. One made by other rules may have another shape, so the revision must match. */
  async snapshot(id: string, seq: number, revision: number): Promise<string | undefined> {
    const ofMatch = this.#db.selectFrom('snapshots').select('state').where('match_id', '=', id);
    const fitting = ofMatch.where('seq', '<=', seq).where('revision', '=', revision);
    return (await rowsOf(fitting.orderBy('seq', 'desc').limit(1)))[0]?.state;
  }

  /** The entries after `after`, up to and including `upTo`, a stretch at a time, with others let in between. */
  async *stretches(id: string, after: number, upTo: number): AsyncGenerator<Logged[]> {
    const between = (from: number, to: number) =>
      this.#db
        .selectFrom('entries')
        .where('match_id', '=', id)
        .where('seq', '>', from)
        .where('seq', '<=', to)
        .orderBy('seq');
    for (let from = after; from < upTo;) {
      let to = Math.min(upTo, from + STRETCH.entries);
      await breathe();
      if (to > from + 1) {
        const sizes = await rowsOf(between(from, to).select(sql<number>`octet_length(entry)`.as('bytes')));
        let sum = 0;
        const past = sizes.findIndex(({ bytes }) => (sum += bytes) > STRETCH.bytes);
        if (past >= 0) to = from + Math.max(1, past);
      }
      const rows = await rowsOf(between(from, to).select(['seq', 'entry', 'versions']));
      // Entries are never taken out one by one, so the match was deleted meanwhile.
      if (rows.length < to - from) throw Refused.as('noSuchMatch');
      yield rows.map(({ seq, entry: text, versions }) => ({
        seq,
        text,
        entry: JSON.parse(text) as Entry,
        versions: JSON.parse(versions) as number[],
      }));
      from = to;
    }
  }

  /** The same, all together: for a short run. */
  async entries(id: string, after: number, upTo: number): Promise<Logged[]> {
    const entries: Logged[] = [];
    for await (const stretch of this.stretches(id, after, upTo)) entries.push(...stretch);
    return entries;
  }

  /** What an earlier request with this key did. */
  async request(id: string, key: string): Promise<{ action: string; versions: number[] } | undefined> {
    const [row] = (await this.#requested(this.#db, [id, key]).catch(unavailable)).rows;
    return row && { action: row.request_action!, versions: JSON.parse(row.versions) as number[] };
  }

  /** The lines after `after`, up to and including `upTo`. */
  async chat(id: string, after: number, upTo: number): Promise<ChatLine[]> {
    if (upTo <= Math.max(0, after)) return [];
    const ofMatch = this.#db.selectFrom('chat').select('line').where('match_id', '=', id);
    const rows = await rowsOf(ofMatch.where('number', '>', after).where('number', '<=', upTo).orderBy('number'));
    return rows.map(({ line }) => JSON.parse(line) as ChatLine);
  }

  /** Leases matches that are due by `dueBy`: each falls due again at `until`, unless a commit says otherwise. */
  async claim(dueBy: number, until: number, limit: number): Promise<Head[]> {
    const due = this.#db.selectFrom('matches').select('id').where('due_at', '<=', dueBy).orderBy('due_at').limit(limit);
    if ((await rowsOf(due)).length === 0) return [];
    const free = this.#kind === 'postgres' ? due.forUpdate().skipLocked() : due;
    const lease = this.#db.updateTable('matches').set({ due_at: until }).where('id', 'in', free).returningAll();
    return (await rowsOf(lease)).map(headOf);
  }

  /** Ends a lease that led to no commit. */
  async release({ id, rev }: Head, dueAt: number | null): Promise<void> {
    await rowsOf(this.#db.updateTable('matches').set({ due_at: dueAt }).where('id', '=', id).where('rev', '=', rev));
  }

  /** A value that every server of the store shares. The first to ask makes it. */
  async setting(name: string, make: () => string): Promise<string> {
    const [row] = await rowsOf(this.#db.selectFrom('settings').select('value').where('name', '=', name));
    if (row) return row.value;
    await rowsOf(
      this.#db
        .insertInto('settings')
        .values({ name, value: make() })
        .onConflict((set) => set.doNothing()),
    );
    return this.setting(name, make);
  }

  async close(): Promise<void> {
    await this.#commits.close();
    await this.#db.destroy();
  }
}
