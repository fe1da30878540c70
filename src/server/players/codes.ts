// Codes that bring a player to another device. Each is good once, but for a request that is sent again.
import { randomInt } from 'node:crypto';
import { CODE_MINUTES } from '../../wire/players.ts';
import { digest } from '../secrets.ts';
import type { ClubTables } from '../store/club-tables.ts';
import type { Ground } from './devices.ts';

type Kind = ClubTables['codes']['kind'];

/** Crockford's, with no letter that could be taken for a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** In groups of five, each of 25 bits. */
const GROUPS = { link: 2, recovery: 5 };

/** However it was typed. */
export const plainCode = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

/** It takes the place of the player's last one of its kind. */
export async function keepCode(
  { db, cache }: Ground,
  kind: Kind,
  player: string | null,
  code: string,
): Promise<number | undefined> {
  const now = cache.hosting.now();
  const expiresAt = kind === 'recovery' ? undefined : now + CODE_MINUTES * 60_000;
  await db.transaction().execute(async (db) => {
    await db.deleteFrom('codes').where('expires_at', '<', now).execute();
    if (player !== null)
      await db.deleteFrom('codes').where('player_id', '=', player).where('kind', '=', kind).execute();
    await db
      .insertInto('codes')
      .values({ code: digest(code), kind, player_id: player, expires_at: expiresAt ?? null })
      .execute();
  });
  return expiresAt;
}

export async function newCode(ground: Ground, kind: keyof typeof GROUPS, player: string) {
  const group = () => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  const code = Array.from({ length: GROUPS[kind] }, group).join('-');
  return { code, expiresAt: await keepCode(ground, kind, player, plainCode(code)) };
}

/** A sign-in by recovery code gives a new one. If that reply is lost, the old one works again with the same `key`. */
export async function renewRecovery(ground: Ground, player: string, spent: string, key?: string): Promise<string> {
  const { code } = await newCode(ground, 'recovery', player);
  const again = { code: digest(withKey(spent, key)), kind: 'recovery', player_id: player, expires_at: null } as const;
  if (key !== undefined) await ground.db.insertInto('codes').values(again).execute();
  return code;
}

export const withKey = (code: string, key = ''): string => `${code}/${key}`;

/** Of two who race for one code, one gets it. */
export async function spendCode({ db, cache }: Ground, kinds: Kind[], code: string) {
  const row = await db
    .deleteFrom('codes')
    .where('code', '=', digest(code))
    .where('kind', 'in', kinds)
    .returningAll()
    .executeTakeFirst();
  return row && (row.expires_at ?? Infinity) > cache.hosting.now() ? row : undefined;
}
