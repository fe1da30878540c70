import { z } from 'zod';
import * as wire from '../../wire/clubs.ts';
import { SHELVES } from '../../wire/players.ts';
import { createClub, dropMember, inClub, joinClub, newInvite, setRole } from '../clubs/members.ts';
import { closeTable, endTable, matchAt, pauseTable, substitute } from '../clubs/organiser.ts';
import { clubPage } from '../clubs/page.ts';
import { profileOf } from '../clubs/profile.ts';
import { tableIn } from '../clubs/results.ts';
import { shown } from '../clubs/shown.ts';
import { collectResults, openTable, seatMember } from '../clubs/tables.ts';
import { SIZES } from '../limits.ts';
import { Refused } from '../refused.ts';
import { ID_BYTES, randomText } from '../secrets.ts';
import { checkRoom } from '../store/db.ts';
import { guarded } from './guarded.ts';
import { json, shelfItem } from './player-routes.ts';
import type { App, Services } from './route.ts';
import { createMatch, nonce, playerId, setSeat, title, token, votePause } from './schemas.ts';
import { throttle } from './throttle.ts';

const newTable = createMatch.omit({ from: true }).extend({
  seats: z
    .array(
      z.discriminatedUnion('kind', [
        z.strictObject({
          kind: z.literal('human'),
          player: playerId.optional().describe('Left out, any member may sit there.'),
        }),
        setSeat.options[1],
      ]),
    )
    .max(16),
});

export function clubRoutes(app: App, services: Services): void {
  const { db, rates } = services;
  const route = guarded(app, services);
  const named = z.strictObject({ name: title });

  route(
    'POST /api/clubs',
    {
      who: 'player',
      summary: 'Found a club, as its organiser',
      body: named,
      reply: wire.invitation,
      status: 201,
      stores: true,
      throttle: throttle(app, rates, 'signUpsPerMinute'),
    },
    ({ me, body }) => createClub(services, me.player, body.name),
  );

  route(
    'GET /api/clubs/:id',
    { who: 'member', summary: 'Members, seasons, tables and the shelf', reply: wire.club },
    async ({ club, role }) => {
      await collectResults(services, club.id);
      return clubPage(services, club, role);
    },
  );

  route('PATCH /api/clubs/:id', { who: 'organiser', summary: 'Rename the club', body: named }, ({ club, body }) =>
    db.updateTable('clubs').set(body).where('id', '=', club.id).execute(),
  );

  route(
    'POST /api/clubs/:id/invite',
    { who: 'organiser', summary: 'A new invitation, which ends the old one', reply: wire.invitation, status: 201 },
    ({ club }) => newInvite(db, club.id),
  );

  route(
    'POST /api/clubs/:id/members',
    {
      who: 'player',
      summary: 'Join a club',
      body: z.strictObject({ invite: token }),
      reply: z.object({ id: z.string() }),
      stores: true,
      throttle: throttle(app, rates, 'signUpsPerMinute'),
    },
    async ({ me, params: { id }, body }) => {
      await joinClub(services, id, me.player, body.invite);
      return { id };
    },
  );

  route(
    'GET /api/clubs/:id/members/:player',
    { who: 'member', summary: 'Ratings, results and head-to-head records', reply: wire.profile },
    async ({ club, params }) => {
      await collectResults(services, club.id);
      return profileOf(services, club, params.player);
    },
  );

  route(
    'PATCH /api/clubs/:id/members/:player',
    { who: 'organiser', summary: "Change a member's role", body: z.strictObject({ role: wire.club.shape.role }) },
    ({ club, params, body }) => setRole(db, club.id, params.player, body.role),
  );

  route(
    'DELETE /api/clubs/:id/members/:player',
    { who: 'member', summary: 'Leave the club or, as an organiser, remove a member' },
    ({ me, club, role, params: { player } }) => {
      if (player !== me.player && role !== 'organiser') throw Refused.as('notOrganiser');
      return dropMember(db, club.id, player, player === me.player ? 'left' : 'removed');
    },
  );

  route(
    'POST /api/clubs/:id/shelf',
    {
      who: 'member',
      summary: 'Share a map, an army or the like',
      body: z.strictObject({ kind: z.enum(SHELVES), item: shelfItem }),
      reply: z.object({ id: z.string() }),
      status: 201,
      bodyLimit: SIZES.createBytes,
      stores: true,
    },
    ({ me, club, body: { kind, item } }) =>
      inClub(db, club.id, async (db) => {
        // A member's newer version takes the place of their own.
        await db
          .deleteFrom('club_items')
          .where('club_id', '=', club.id)
          .where('player_id', '=', me.player)
          .where('shelf', '=', kind)
          .where('name', '=', item.name)
          .execute();
        checkRoom(
          await db.selectFrom('club_items').select('id').where('club_id', '=', club.id).execute(),
          SIZES.clubItems,
        );
        const row = {
          id: randomText(ID_BYTES),
          club_id: club.id,
          player_id: me.player,
          shelf: kind,
          name: item.name,
          item: JSON.stringify(item),
        };
        return db.insertInto('club_items').values(row).returning('id').executeTakeFirstOrThrow();
      }),
  );

  async function itemIn(club: string, id: string) {
    const item = await db
      .selectFrom('club_items')
      .selectAll()
      .where('id', '=', id)
      .where('club_id', '=', club)
      .executeTakeFirst();
    if (!item) throw Refused.as('noSuchThing');
    return item;
  }

  route(
    'GET /api/clubs/:id/shelf/:item',
    { who: 'member', summary: 'Something from the shelf', reply: json },
    async ({ club, params }) => JSON.parse((await itemIn(club.id, params.item)).item) as unknown,
  );

  route(
    'DELETE /api/clubs/:id/shelf/:item',
    { who: 'member', summary: "Take my thing off the shelf or, as an organiser, anyone's" },
    async ({ me, club, role, params }) => {
      if ((await itemIn(club.id, params.item)).player_id !== me.player && role !== 'organiser')
        throw Refused.as('notOrganiser');
      await db.deleteFrom('club_items').where('id', '=', params.item).execute();
    },
  );

  route(
    'POST /api/clubs/:id/tables',
    {
      who: 'member',
      summary: 'Open a table. Only an organiser seats others',
      body: newTable,
      reply: wire.table,
      status: 201,
      bodyLimit: SIZES.createBytes,
      throttle: throttle(app, rates, 'matchesPerMinute'),
    },
    async ({ me, club, role, body, payer }) => {
      const seated = body.seats.flatMap((seat) => ('player' in seat ? (seat.player ?? []) : []));
      if (role !== 'organiser' && seated.some((player) => player !== me.player)) throw Refused.as('notOrganiser');
      if (new Set(seated).size < seated.length) throw Refused.as('seenSecrets');
      return (await shown(services, [await openTable(services, club.id, me.player, body, payer)]))[0];
    },
  );

  route(
    'POST /api/clubs/:id/tables/:table/join',
    {
      who: 'member',
      summary: 'Take a free seat',
      body: z.strictObject({ nonce }).nullish(),
      reply: z.object({ match: z.string(), seat: z.int(), nonceUsed: z.boolean() }),
    },
    async ({ me, club, params, body }) => {
      const table = await tableIn(db, club.id, params.table);
      if (table.season_id !== null) throw Refused.as('matchFull');
      return {
        match: matchAt(table),
        ...(await seatMember(services, matchAt(table), me.player, undefined, body?.nonce)),
      };
    },
  );

  route(
    'DELETE /api/clubs/:id/tables/:table',
    { who: 'member', summary: "Close my table before it starts or, as an organiser, anyone's" },
    async ({ me, club, role, params }) => {
      const table = await tableIn(db, club.id, params.table);
      if (table.made_by !== me.player && role !== 'organiser') throw Refused.as('notOrganiser');
      await closeTable(services, table);
    },
  );

  route(
    'POST /api/clubs/:id/tables/:table/pause',
    { who: 'organiser', summary: 'Pause a match, or let it go on', body: votePause },
    async ({ me, club, params, body }) =>
      pauseTable(services, await tableIn(db, club.id, params.table), me.player, body.pause),
  );

  route(
    'POST /api/clubs/:id/tables/:table/end',
    { who: 'organiser', summary: 'End a match as it stands' },
    async ({ me, club, params }) => endTable(services, await tableIn(db, club.id, params.table), me.player),
  );

  route(
    'PUT /api/clubs/:id/tables/:table/seats/:seat',
    { who: 'organiser', summary: 'Seat a substitute', body: z.strictObject({ player: playerId }) },
    async ({ me, club, params, body }) =>
      substitute(services, await tableIn(db, club.id, params.table), me.player, Number(params.seat), body.player),
  );
}
