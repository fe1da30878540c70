// A club's online tables: their matches are made, and their results come back.
import { winnersFirst } from '../../core/status.ts';
import type { SeatSpec } from '../../core/seat.ts';
import type { CreateMatch } from '../../wire/match.ts';
import { SIZES } from '../limits.ts';
import { open, seatPlayer } from '../matches/lobby.ts';
import type { Ground } from '../players/devices.ts';
import { hold, unknownDigest } from '../players/holdings.ts';
import { ID_BYTES, randomText } from '../secrets.ts';
import { batchesOf, checkRoom, type Db } from '../store/db.ts';
import type { Head } from '../store/stored.ts';
import { checkMember, inClub } from './members.ts';
import { countRatings } from './ratings.ts';
import { tableIn, writeResult } from './results.ts';
import { playersAt, type TableRow } from './scoring.ts';
import { playerNamed } from '../players/name.ts';

/** What the matches of a round are made with, and at whose expense. */
export interface RoundTerms extends Pick<CreateMatch, 'options' | 'hints' | 'clock'> {
  sponsor: string;
}

export const unfinishedTables = (db: Db, club: string) =>
  db.selectFrom('club_tables').selectAll().where('club_id', '=', club).where('stage', 'in', ['unmade', 'open']);

export async function headsAt({ cache }: Ground, tables: readonly TableRow[]): Promise<Map<string | null, Head>> {
  const heads = new Map<string | null, Head>();
  for (const ids of batchesOf(tables.flatMap(({ match_id }) => match_id ?? [])))
    for (const head of await cache.hosting.store.heads(ids)) heads.set(head.id, head);
  return heads;
}

export async function seatMember(
  { db, cache }: Ground,
  match: string,
  player: string,
  seat?: number,
  nonce?: string,
): Promise<{ seat: number; nonceUsed: boolean }> {
  const member = await playerNamed(db, player);
  await hold(db, player, match);
  return cache.match(match).change((edit) => {
    const held = seatPlayer(edit, member, seat, nonce);
    return { seat: held, nonceUsed: edit.room.places[held]!.nonce === nonce };
  });
}

/** Each step can be repeated, by any server. Nobody has the match's invitation or its host's token. */
async function makeMatch(
  ground: Ground,
  table: Pick<TableRow, 'match_id' | 'club_id' | 'players'>,
  asked: CreateMatch,
  sponsor: string,
) {
  await open(
    ground.cache,
    table.match_id!,
    asked,
    { invite: unknownDigest(), host: unknownDigest(), club: table.club_id },
    sponsor,
  );
  for (const [seat, player] of playersAt(table).entries())
    if (player) await seatMember(ground, table.match_id!, player, seat);
}

export interface NewTable extends Omit<CreateMatch, 'seats' | 'from'> {
  seats: (SeatSpec & { player?: string })[];
}

/** A table outside any season. */
export async function openTable(
  ground: Ground,
  club: string,
  by: string,
  asked: NewTable,
  sponsor: string,
): Promise<TableRow> {
  const { db, cache } = ground;
  checkRoom(await unfinishedTables(db, club).clearSelect().select('id').execute(), SIZES.openTables);
  const players = asked.seats.map(({ player }) => player ?? null);
  for (const player of players) if (player) await checkMember(db, club, player);
  const seats = asked.seats.map((spec): SeatSpec => (spec.kind === 'bot' ? spec : { kind: spec.kind }));
  const table: TableRow = {
    ...{ id: randomText(ID_BYTES), club_id: club, season_id: null, round: null, position: 0, game: asked.game },
    ...{ title: asked.title ?? '', made_by: by, match_id: randomText(ID_BYTES), stage: 'open' },
    players: JSON.stringify(players),
    teams: null,
    placings: null,
    rated: Number(asked.hints === false && seats.every(({ kind }) => kind === 'human')),
    seq: null,
    at: cache.hosting.now(),
  };
  await makeMatch(ground, table, { ...asked, seats }, sponsor);
  const teams = await cache.match(table.match_id!).read(({ match }) => match.game.seating?.teamsIn(match.state));
  if (teams) table.teams = JSON.stringify(teams);
  await db.insertInto('club_tables').values(table).execute();
  return table;
}

/** Makes the matches of a round, or those that a stopped server left unmade. */
export async function makeMatches(ground: Ground, club: string): Promise<void> {
  const { db } = ground;
  const unmade = unfinishedTables(db, club).where('stage', '=', 'unmade');
  for (const table of await unmade.orderBy('position').execute()) {
    const round = db
      .selectFrom('rounds')
      .select('terms')
      .where('season_id', '=', table.season_id)
      .where('round', '=', table.round);
    const { sponsor, ...terms } = JSON.parse((await round.executeTakeFirstOrThrow()).terms) as RoundTerms;
    const seats = playersAt(table).map(() => ({ kind: 'human' }) as const);
    await makeMatch(ground, table, { ...terms, game: table.game, title: table.title, seats }, sponsor);
    await db
      .updateTable('club_tables')
      .set({ stage: 'open' })
      .where('id', '=', table.id)
      .where('stage', '=', 'unmade')
      .execute();
  }
}

/** Takes in the placings of the matches that have ended, each once, and counts the ratings. */
export async function collectResults(ground: Ground, club: string): Promise<void> {
  const { db, cache } = ground;
  const tables = await unfinishedTables(db, club).where('match_id', 'is not', null).orderBy('at').execute();
  const heads = await headsAt(ground, tables);
  for (const { id, match_id, season_id, stage } of tables) {
    const head = heads.get(match_id);
    // Nobody came, and it has expired.
    if (!head && season_id === null)
      await db.deleteFrom('club_tables').where('id', '=', id).where('stage', '=', stage).execute();
    if (!head?.progress.over) continue;
    const { room, progress } = head;
    await inClub(db, club, async (db) => {
      const table = await tableIn(db, club, id);
      if (table.stage === 'done') return;
      const players = JSON.stringify(room.places.map(({ player }) => player ?? null));
      const rated = Number(table.rated && !room.places.some(({ formerPlayers }) => formerPlayers));
      await writeResult(
        db,
        table,
        progress.placings ?? winnersFirst(progress.winners, room.places.length),
        cache.hosting.now(),
        { players, rated },
      );
    });
  }
  await countRatings(db, club);
}
