import { fastDice } from '../../core/dice.ts';
import { resolveRules } from '../../core/match.ts';
import type { Round } from '../../wire/clubs.ts';
import type { CreateMatch } from '../../wire/match.ts';
import { MAX_TITLE_LENGTH } from '../../wire/players.ts';
import { breathe } from '../breathe.ts';
import { SIZES } from '../limits.ts';
import { gameOf } from '../matches/load.ts';
import type { Ground } from '../players/devices.ts';
import { orThrow, Refused } from '../refused.ts';
import { ID_BYTES, randomText } from '../secrets.ts';
import type { ClubTables } from '../store/club-tables.ts';
import { batchesOf, checkRoom, type Db } from '../store/db.ts';
import { byesIn, countBye } from './byes.ts';
import { enter, inClub, membersOf } from './members.ts';
import { noPast, noteBye, noteTable, pairRound, type Past } from './pairing.ts';
import { isPlayed, playersAt, seatListsIn, type TableRow } from './scoring.ts';
import { shown } from './shown.ts';
import { makeMatches, type RoundTerms } from './tables.ts';

export type SeasonRow = ClubTables['seasons'];

/** How a season's tables are played. A round may have another size, or other teams. */
export interface Terms extends Pick<CreateMatch, 'hints' | 'clock'> {
  tableSize: number;
  /** How many teams a table has. Partners change from round to round. */
  teams?: number | null;
  options?: object;
}

export const termsOf = ({ terms }: SeasonRow) => JSON.parse(terms) as Terms;

/** The options of a table of so many, and its teams as lists of seats. It refuses what the game would. */
function rulesFor({ cache }: Ground, id: string, { teams, options }: Terms, size: number) {
  const game = gameOf(cache.hosting.games, id);
  if (teams && (!game.seating || size % teams !== 0 || size < 2 * teams))
    throw Refused.as('badTeams', { seats: size, teams });
  const all = { ...game.seating?.inOrder, ...options, ...(teams !== undefined && game.seating?.inTeams(teams, size)) };
  const rules = orThrow(
    resolveRules(game, new Array(size).fill({ kind: 'human' }), JSON.parse(JSON.stringify(all))),
    game.id,
  );
  return { options: all, teams: game.seating?.teamsIn(game.setup(rules, size)) ?? null };
}

/** Every member is entered. */
export async function createSeason(
  ground: Ground,
  club: string,
  { name, game, ...terms }: Terms & { name: string; game: string },
): Promise<string> {
  rulesFor(ground, game, terms, terms.tableSize);
  const id = randomText(ID_BYTES);
  await inClub(ground.db, club, async (db) => {
    checkRoom(await db.selectFrom('seasons').select('id').where('club_id', '=', club).execute(), SIZES.seasons);
    const row = {
      id,
      club_id: club,
      name,
      game,
      terms: JSON.stringify(terms),
      rounds: 0,
      closed: 0,
      created_at: ground.cache.hosting.now(),
    };
    await db.insertInto('seasons').values(row).execute();
    await enter(
      db,
      (await membersOf(db, club)).map(({ player }) => ({ season_id: id, player_id: player })),
    );
  });
  return id;
}

async function pastOf(db: Db, { id, rounds }: SeasonRow, players: readonly string[]): Promise<Past> {
  const past = { ...noPast(players.length), rounds };
  const numbers = new Map<string | null, number>(players.map((player, at) => [player, at]));
  for (const { round, byes } of await db
    .selectFrom('rounds')
    .select(['round', 'byes'])
    .where('season_id', '=', id)
    .execute()) {
    await breathe();
    for (const player of JSON.parse(byes) as string[]) if (numbers.has(player)) noteBye(past, numbers.get(player)!);
    const tables = db
      .selectFrom('club_tables')
      .select(['players', 'teams', 'stage', 'placings'])
      .where('season_id', '=', id)
      .where('round', '=', round);
    for (const table of await tables.execute())
      if (isPlayed(table))
        noteTable(
          past,
          playersAt(table).map((player) => numbers.get(player) ?? -1),
          seatListsIn(table.teams),
        );
  }
  return past;
}

export async function roundOf(ground: Ground, season: string, round: number): Promise<Round> {
  const { db } = ground;
  const tables = await db
    .selectFrom('club_tables')
    .selectAll()
    .where('season_id', '=', season)
    .where('round', '=', round)
    .orderBy('position')
    .execute();
  return { round, tables: await shown(ground, tables), byes: await byesIn(db, season, round) };
}

export interface NewRound extends Partial<Pick<Terms, 'tableSize' | 'teams'>> {
  online: boolean;
  /** The number that it is meant to have. Asked again, it is not made twice. */
  round?: number;
}

/** The round is written whole, and then its matches are made. */
export async function startRound(
  ground: Ground,
  season: SeasonRow,
  { online, round = season.rounds + 1, ...changed }: NewRound,
  by: string,
  sponsor: string,
): Promise<Round> {
  const { db, cache } = ground;
  const { id, club_id, game } = season;
  if (round > season.rounds + 1) throw Refused.as('changedMeanwhile');
  if (round > season.rounds) {
    if (season.closed) throw Refused.as('seasonClosed');
    if (round > SIZES.rounds) throw Refused.as('noRoom', { max: SIZES.rounds });
    cache.hosting.allowance.checkStorage(sponsor, 'match');
    const terms = { ...termsOf(season), ...changed };
    const { options, teams } = rulesFor(ground, game, terms, terms.tableSize);
    const entrants = await db
      .selectFrom('entrants')
      .select('player_id')
      .where('season_id', '=', id)
      .where('active', '=', 1)
      .orderBy('player_id')
      .execute();
    const players = entrants.map(({ player_id }) => player_id);
    const min = teams ? terms.tableSize : 2;
    if (players.length < min) throw Refused.as('tooFewEntrants', { min });

    const paired = pairRound(terms.tableSize, teams, await pastOf(db, season, players), fastDice(`${id}/${round}`));
    for (const size of new Set(paired.tables.map(({ length }) => length))) rulesFor(ground, game, terms, size);
    const byes = paired.byes.map((player) => players[player]!);
    const tables = paired.tables.map((seats, position): TableRow => ({
      ...{ id: randomText(ID_BYTES), club_id, season_id: id, round, position, game, made_by: by },
      title: `${[...season.name].slice(0, MAX_TITLE_LENGTH - 12).join('')} ${round}.${position + 1}`,
      match_id: online ? randomText(ID_BYTES) : null,
      stage: online ? 'unmade' : 'open',
      players: JSON.stringify(seats.map((player) => players[player])),
      teams: teams && JSON.stringify(teams),
      placings: null,
      rated: Number(!online || terms.hints === false),
      seq: null,
      at: cache.hosting.now(),
    }));
    const kept = JSON.stringify(
      online ? ({ options, hints: terms.hints, clock: terms.clock, sponsor } satisfies RoundTerms) : {},
    );
    cache.hosting.allowance.storage.spend(sponsor, kept.length + JSON.stringify(tables).length);

    await inClub(db, club_id, async (db) => {
      // If another request has made this round meanwhile, that one stands.
      const moved = await db
        .updateTable('seasons')
        .set({ rounds: round })
        .where('id', '=', id)
        .where('rounds', '=', round - 1)
        .returning('id')
        .execute();
      if (moved.length === 0) return;
      await db
        .insertInto('rounds')
        .values({ season_id: id, round, terms: kept, byes: JSON.stringify(byes) })
        .execute();
      for (const some of batchesOf(tables)) await db.insertInto('club_tables').values(some).execute();
      for (const player of byes) await countBye(db, id, player, 1);
    });
  }
  await makeMatches(ground, club_id);
  return roundOf(ground, id, round);
}
