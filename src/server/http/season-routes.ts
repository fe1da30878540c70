import { z } from 'zod';
import * as wire from '../../wire/clubs.ts';
import { TABLE_SIZES } from '../../wire/players.ts';
import { checkFreeInRound } from '../clubs/byes.ts';
import { setClosed } from '../clubs/closing.ts';
import { checkMember, enter, inClub } from '../clubs/members.ts';
import { countRatings } from '../clubs/ratings.ts';
import { seatsPlaced, tableIn, writeResult } from '../clubs/results.ts';
import { isPlayed, playersAt } from '../clubs/scoring.ts';
import { createSeason, roundOf, startRound, termsOf } from '../clubs/seasons.ts';
import { standingsCsv, standingsOf } from '../clubs/standings.ts';
import { collectResults, makeMatches } from '../clubs/tables.ts';
import { SIZES } from '../limits.ts';
import { isRefused, Refused } from '../refused.ts';
import { guarded } from './guarded.ts';
import type { App, Services } from './route.ts';
import { createMatch, playerId, title } from './schemas.ts';
import { throttle } from './throttle.ts';
import { json } from './player-routes.ts';

const tableSize = z.int().min(TABLE_SIZES.min).max(TABLE_SIZES.max);
const teams = z.int().min(2).max(3).nullish().describe('How many teams a table has. Partners change each round.');
const round = z.int().min(1).max(SIZES.rounds);
const newSeason = createMatch
  .pick({ game: true, hints: true, clock: true })
  .extend({ name: title, tableSize, teams, options: json.optional() });
const newRound = z.strictObject({
  online: z.boolean(),
  tableSize: tableSize.optional(),
  teams,
  round: round.optional().describe('Sent again with this number, it is not made twice.'),
});
const result = z.strictObject({
  placings: z
    .array(z.array(playerId).min(1).max(TABLE_SIZES.max))
    .max(TABLE_SIZES.max)
    .nullable()
    .describe('Lists of players, the best first. Null if it was not played.'),
});

export function seasonRoutes(app: App, services: Services): void {
  const { db, cache, rates } = services;
  const route = guarded(app, services);

  const enterResult = async (club: string, id: string, { placings }: z.infer<typeof result>, season?: string) => {
    // A match that has just ended has its say first, so that this corrects it.
    await collectResults(services, club);
    await inClub(db, club, async (db) => {
      const table = await tableIn(db, club, id);
      if (season !== undefined && table.season_id !== season) throw Refused.as('noSuchThing');
      if (placings && !isPlayed(table)) await checkFreeInRound(db, table, playersAt(table));
      await writeResult(db, table, placings && seatsPlaced(table, placings), cache.hosting.now());
    });
    await countRatings(db, club);
    return { id };
  };
  const entersResult = {
    who: 'organiser',
    summary: 'Enter or correct a result',
    body: result,
    reply: z.object({ id: z.string() }),
  } as const;
  route('PUT /api/seasons/:id/tables/:table/result', entersResult, ({ club, season, params, body }) =>
    enterResult(club.id, params.table, body, season.id),
  );
  route('PUT /api/clubs/:id/tables/:table/result', entersResult, ({ club, params, body }) =>
    enterResult(club.id, params.table, body),
  );

  route(
    'POST /api/clubs/:id/seasons',
    {
      who: 'organiser',
      summary: 'Begin a season, with every member entered',
      body: newSeason,
      reply: z.object({ id: z.string() }),
      status: 201,
      bodyLimit: SIZES.createBytes,
      stores: true,
    },
    async ({ club, body }) => ({ id: await createSeason(services, club.id, body) }),
  );

  route(
    'GET /api/seasons/:id',
    {
      who: 'member',
      summary: 'The standings, and the tables of the latest round or another',
      query: z.strictObject({ round: z.coerce.number().pipe(round).optional() }),
      reply: wire.season,
    },
    async ({ club, role, season, query }): Promise<wire.Season> => {
      // Matches that must wait for room in the store do not keep the standings from being read.
      await makeMatches(services, club.id).catch((error: unknown) => {
        if (!isRefused(error, 'storageSpent')) throw error;
      });
      await collectResults(services, club.id);
      const { id, name, game, rounds, closed } = season;
      const { tableSize, teams = null } = termsOf(season);
      return {
        ...{ id, name, game, rounds, closed: closed === 1, club, role, tableSize, teams },
        standings: await standingsOf(db, season),
        ...(await roundOf(services, id, Math.min(rounds, query.round ?? rounds))),
      };
    },
  );

  route(
    'GET /api/seasons/:id/standings.csv',
    {
      who: 'member',
      summary: 'The standings as CSV',
      query: z.strictObject({ separator: z.enum([',', ';']).default(',') }),
      reply: z.string(),
    },
    async ({ club, season, query, reply }) => {
      await collectResults(services, club.id);
      const csv = standingsCsv(await standingsOf(db, season), query.separator);
      reply.type('text/csv; charset=utf-8');
      return csv;
    },
  );

  route(
    'PATCH /api/seasons/:id',
    {
      who: 'organiser',
      summary: 'Rename, close or reopen a season',
      body: z.strictObject({ name: title.optional(), closed: z.boolean().optional() }),
    },
    async ({ season, body: { name, closed } }) => {
      if (name !== undefined) await db.updateTable('seasons').set({ name }).where('id', '=', season.id).execute();
      if (closed !== undefined) await setClosed(services, season, closed);
    },
  );

  route(
    'PUT /api/seasons/:id/entrants/:player',
    {
      who: 'member',
      summary: 'Drop out or come back; as an organiser, for anyone',
      body: z.strictObject({ active: z.boolean() }),
    },
    ({ me, club, role, season, params: { player }, body }) => {
      if (player !== me.player && role !== 'organiser') throw Refused.as('notOrganiser');
      return inClub(db, club.id, async (db) => {
        await checkMember(db, club.id, player);
        if (body.active) await enter(db, [{ season_id: season.id, player_id: player }]);
        else
          await db
            .updateTable('entrants')
            .set({ active: 0 })
            .where('season_id', '=', season.id)
            .where('player_id', '=', player)
            .execute();
      });
    },
  );

  route(
    'POST /api/seasons/:id/rounds',
    {
      who: 'organiser',
      summary: 'Pair the next round',
      body: newRound,
      reply: wire.round,
      status: 201,
      throttle: throttle(app, rates, 'matchesPerMinute'),
    },
    ({ me, season, body, payer }) => startRound(services, season, body, me.player, payer),
  );
}
