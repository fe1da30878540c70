import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import * as wire from '../../wire/clubs.ts';
import { MAX_ITEM_NAME, SHELVES } from '../../wire/players.ts';
import { shown } from '../clubs/shown.ts';
import { SIZES } from '../limits.ts';
import { newCode, plainCode, renewRecovery, spendCode, withKey } from '../players/codes.ts';
import { signIn, signOut } from '../players/devices.ts';
import { attach, matchesOf } from '../players/holdings.ts';
import { addPasskey, askPasskey, checkPasskey, offerPasskey } from '../players/passkeys.ts';
import { createPlayer, deletePlayer, exportOf, meOf } from '../players/players.ts';
import { readShelf, revsOf, writeShelf } from '../players/shelves.ts';
import { subscribeDevice } from '../push.ts';
import { Refused } from '../refused.ts';
import { guarded } from './guarded.ts';
import type { App, Services } from './route.ts';
import { name, pushTarget, title, token } from './schemas.ts';
import { throttle } from './throttle.ts';
import { playerNamed } from '../players/name.ts';

const device = title.optional().describe('What to call this device in the list of them.');
/** Any object, which is kept whole. */
export const json = z.record(z.string(), z.unknown());
const answer = json
  .pipe(z.looseObject({ id: z.base64url().max(2000) }))
  .describe("The browser's answer, as WebAuthn's JSON.");
export const shelfItem = json
  .pipe(
    z.looseObject({
      name: z
        .string()
        .min(1)
        .max(2 * MAX_ITEM_NAME)
        .regex(/^[^\0]*$/),
    }),
  )
  .describe('A map, an army or the like, with a `name`.');

function shelfNamed(key: string): string {
  if (!SHELVES.some((known) => known === key)) throw Refused.as('noSuchThing');
  return key;
}

const retryKey = z
  .string()
  .min(16)
  .max(100)
  .optional()
  .describe('Long and random. With it a recovery code can be sent again.');

export function playerRoutes(app: App, services: Services): void {
  const { db, rates, publicUrl } = services;
  const route = guarded(app, services);
  const [signUps, codes] = [throttle(app, rates, 'signUpsPerMinute'), throttle(app, rates, 'codesPerMinute')];
  const originOf = ({ protocol, host }: FastifyRequest) => new URL(publicUrl ?? `${protocol}://${host}`).origin;
  const signsIn = { who: 'anyone', reply: wire.signedIn, status: 201, stores: true } as const;
  const who = 'player';

  route(
    'POST /api/players',
    { ...signsIn, summary: 'Make a player', body: z.strictObject({ name, device }), throttle: signUps },
    ({ body }) => createPlayer(services, body.name, body.device),
  );

  route(
    'POST /api/sign-in/code',
    {
      ...signsIn,
      summary: "Sign in by another device's code, or a recovery code",
      body: z.strictObject({ code: token, device, key: retryKey }),
      throttle: codes,
    },
    async ({ body }) => {
      const code = plainCode(body.code);
      const spent =
        (await spendCode(services, ['link', 'recovery'], code)) ??
        (await spendCode(services, ['recovery'], withKey(code, body.key)));
      if (!spent) throw Refused.as('badCode');
      const signedIn = await signIn(services, spent.player_id!, body.device);
      return spent.kind === 'link'
        ? signedIn
        : { ...signedIn, recoveryCode: await renewRecovery(services, signedIn.id, code, body.key) };
    },
  );

  route(
    'POST /api/sign-in/challenge',
    { who: 'anyone', summary: 'Begin to sign in by passkey', reply: json, throttle: codes },
    ({ request }) => askPasskey(services, originOf(request)),
  );

  route(
    'POST /api/sign-in/passkey',
    { ...signsIn, summary: 'Sign in by passkey', body: z.strictObject({ answer, device }), throttle: codes },
    async ({ body, request }) =>
      signIn(services, await checkPasskey(services, originOf(request), body.answer), body.device),
  );

  route('GET /api/me', { who, summary: 'My name, devices, passkeys and clubs', reply: wire.me }, ({ me }) =>
    meOf(db, me),
  );

  route('PATCH /api/me', { who, summary: 'Change my name', body: z.strictObject({ name }) }, ({ me, body }) =>
    db.updateTable('players').set(body).where('id', '=', me.player).execute(),
  );

  route('DELETE /api/me', { who, summary: 'Delete my player' }, ({ me }) => deletePlayer(services, me));

  route(
    'GET /api/me/export',
    {
      who,
      summary: 'All that the server holds of me',
      reply: json,
      throttle: throttle(app, rates, 'historiesPerMinute'),
    },
    ({ me }) => exportOf(services, me),
  );

  route(
    'POST /api/me/codes',
    {
      who,
      summary: 'A code for another device, or a new recovery code',
      body: z.strictObject({ kind: z.enum(['link', 'recovery']) }),
      reply: wire.code,
      status: 201,
    },
    ({ me, body }) => newCode(services, body.kind, me.player),
  );

  route('DELETE /api/me/devices/:id', { who, summary: 'Sign a device out' }, ({ me, params }) =>
    signOut(services, me.player, params.id),
  );

  route(
    'PUT /api/me/push',
    { who, summary: 'Have this device told of my turns, in every match', body: pushTarget },
    ({ me, body }) => subscribeDevice(db, me, body),
  );

  route('DELETE /api/me/push', { who, summary: 'Stop that' }, ({ me }) => subscribeDevice(db, me, null));

  route('POST /api/me/challenge', { who, summary: 'Begin to add a passkey', reply: json }, async ({ me, request }) =>
    offerPasskey(services, originOf(request), await playerNamed(db, me.player)),
  );

  route(
    'POST /api/me/passkeys',
    { who, summary: 'Add a passkey', body: z.strictObject({ answer }), stores: true },
    ({ me, body, request }) => addPasskey(services, originOf(request), me.player, body.answer),
  );

  route('DELETE /api/me/passkeys/:id', { who, summary: 'Remove a passkey' }, ({ me, params }) =>
    db.deleteFrom('passkeys').where('id', '=', params.id).where('player_id', '=', me.player).execute(),
  );

  route(
    'GET /api/me/matches',
    { who, summary: 'My matches, the latest played first', reply: wire.myMatches },
    async ({ me }) => ({ matches: await matchesOf(services, me.player) }),
  );

  route(
    'PUT /api/me/matches/:id',
    {
      who,
      summary: "Make a seat, or a host's powers, mine",
      body: z.strictObject({ token: token.optional(), hostToken: token.optional() }),
    },
    ({ me, params, body }) => attach(services, me.player, params.id, body),
  );

  route(
    'GET /api/me/tables',
    { who, summary: 'The real tables that await a result in the clubs that I organise', reply: wire.tables },
    async ({ me }) => {
      const organised = db
        .selectFrom('members')
        .select('club_id')
        .where('player_id', '=', me.player)
        .where('role', '=', 'organiser');
      const open = db
        .selectFrom('club_tables')
        .selectAll()
        .where('club_id', 'in', organised)
        .where('stage', '=', 'open')
        .where('match_id', 'is', null);
      return {
        tables: await shown(
          services,
          await open.orderBy('at', 'desc').orderBy('position').limit(SIZES.openTables).execute(),
        ),
      };
    },
  );

  route(
    'GET /api/me/shelves',
    { who, summary: 'The revision of each of my shelves', reply: wire.shelfRevs },
    async ({ me }) => ({ revs: await revsOf(db, me.player) }),
  );

  route(
    'GET /api/me/shelves/:shelf',
    { who, summary: 'My maps, armies, wars or the like', reply: wire.shelf },
    ({ me, params }) => readShelf(db, me.player, shelfNamed(params.shelf)),
  );

  route(
    'PUT /api/me/shelves/:shelf',
    {
      who,
      summary: 'Replace a shelf, if it is still at `rev`',
      body: z.strictObject({ rev: z.int().min(0).max(1e9), items: z.array(shelfItem) }),
      reply: z.object({ rev: z.int() }),
      bodyLimit: SIZES.shelfBytes,
    },
    async ({ me, params, body, payer }) => {
      const { allowance } = services.cache.hosting;
      const [shelf, items] = [shelfNamed(params.shelf), JSON.stringify(body.items)];
      const growth = items.length - JSON.stringify((await readShelf(db, me.player, shelf)).items).length;
      if (growth > 0) allowance.checkStorage(payer, 'match');
      const rev = await writeShelf(db, me.player, shelf, body.rev, items);
      allowance.storage.spend(payer, growth);
      return { rev };
    },
  );
}
