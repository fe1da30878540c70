// Browsers clear what a script stores, but keep a cookie that the server sets. This one is a copy of a browser's tokens.
// The store has no part of it, and no other route reads it, so by itself it can do nothing.
import { parse, serialize } from 'cookie';
import { z } from 'zod';
import { MAX_KEYRING_MATCHES, type KeepKeys, type Keyring, type Keys } from '../../wire/keyring.ts';
import { Refused } from '../refused.ts';
import { digest, isMatchId } from '../secrets.ts';
import type { Head } from '../store/stored.ts';
import { documented, type App, type Services } from './route.ts';
import { deviceWith } from '../players/devices.ts';

const PATH = '/api/keyring';
/** Browsers allow 4,096 with the name and attributes, and 400 days. */
const COOKIE_BYTES = 3800;
const COOKIE_SECONDS = 400 * 24 * 3600;
const MAX_SECRETS = 16;

const body = z.strictObject({
  player: z.string().max(200).optional(),
  matches: z
    .array(z.strictObject({ id: z.string(), secrets: z.array(z.string()).max(MAX_SECRETS) }))
    .max(MAX_KEYRING_MATCHES),
  forget: z.array(z.string()).max(MAX_KEYRING_MATCHES).optional(),
});

const secret = z.string().optional();
const reply = z.object({
  player: z.object({ id: z.string(), token: z.string() }).optional(),
  matches: z.array(
    z.object({ id: z.string(), tokens: z.record(z.string(), z.string()), hostToken: secret, invite: secret }),
  ),
});

/** Ids and secrets are hexadecimal. */
const textOf = (matches: Keys[]): string =>
  matches
    .map(({ id, tokens, hostToken, invite }) => [id, ...Object.values(tokens), hostToken, invite].filter(Boolean))
    .map((parts) => parts.join('.'))
    .join('_');

const matchesIn = (cookie = ''): KeepKeys['matches'] =>
  cookie
    .split('_', MAX_KEYRING_MATCHES)
    .map((match) => match.split('.', MAX_SECRETS))
    .map(([id, ...secrets]) => ({ id: id!, secrets }));

/** What the secrets still prove. One that was revoked proves nothing, and an invitation alone is not worth keeping. */
function keysTo({ id, room }: Head, secrets: string[]): Keys[] {
  const keys: Keys = { id, tokens: {} };
  for (const secret of secrets) {
    const proof = digest(secret);
    const seat = room.places.findIndex(({ tokens }) => tokens.includes(proof));
    if (seat >= 0) keys.tokens[seat] ??= secret;
    if (proof === room.host) keys.hostToken = secret;
    if (proof === room.invite) keys.invite = secret;
  }
  return keys.hostToken || Object.keys(keys.tokens).length > 0 ? [keys] : [];
}

export function keyringRoute(app: App, { cache, db }: Services): void {
  const schema = {
    ...documented("Keep a browser's tokens in a cookie, and get them back", 'anyone', { 200: reply }),
    body,
  };
  app.post(PATH, { schema }, async (request, response): Promise<Keyring> => {
    // Over plain HTTP browsers leave this header out. There, too, another origin may neither send JSON nor read a reply.
    const { 'sec-fetch-site': site = 'same-origin', cookie = '' } = request.headers;
    if (site !== 'same-origin') throw Refused.as('otherOrigin');

    // Servers on one host share their cookies.
    const name = `starbanner${request.port || ''}`;
    const before = parse(cookie)[name];
    const { matches, forget = [] } = request.body;
    const offered = [...matches, ...matchesIn(before).filter(({ id }) => !forget.includes(id))];
    const ids = [...new Set(offered.map(({ id }) => id))].filter(isMatchId);
    const secretsOf = (id: string) => offered.flatMap((match) => (match.id === id ? match.secrets : []));

    const kept = (await cache.hosting.store.heads(ids))
      .sort((a, b) => Number(a.progress.over) - Number(b.progress.over) || ids.indexOf(a.id) - ids.indexOf(b.id))
      .flatMap((head) => keysTo(head, secretsOf(head.id)));
    while (textOf(kept).length > COOKIE_BYTES) kept.pop();

    const playersName = `${name}-player`;
    const device = (await deviceWith(db, request.body.player)) ?? (await deviceWith(db, parse(cookie)[playersName]));

    // A proxy may not say that it took the request over HTTPS.
    const secure = request.protocol === 'https' || (request.headers.origin ?? '').startsWith('https:');
    for (const [each, text] of [
      [name, textOf(kept)],
      [playersName, device?.token ?? ''],
    ] as const) {
      if (!text && parse(cookie)[each] === undefined) continue;
      const maxAge = text ? COOKIE_SECONDS : 0;
      response.header(
        'set-cookie',
        serialize(each, text, { path: PATH, httpOnly: true, sameSite: 'strict', secure, maxAge }),
      );
    }
    return { matches: kept, ...(device && { player: { id: device.player, token: device.token } }) };
  });
}
