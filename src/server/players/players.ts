import type { Me, SignedIn } from '../../wire/clubs.ts';
import { distinctName } from '../../wire/names.ts';
import type { ChatLine } from '../../wire/online.ts';
import { SHELVES } from '../../wire/players.ts';
import { clubsOf, dropMember } from '../clubs/members.ts';
import { resultsOf } from '../clubs/profile.ts';
import { shown } from '../clubs/shown.ts';
import { freeSeat } from '../matches/lobby.ts';
import type { Device } from '../matches/room.ts';
import { ID_BYTES, randomText } from '../secrets.ts';
import type { Db } from '../store/db.ts';
import { newCode } from './codes.ts';
import { devicesOf, signIn, signOut, type Ground } from './devices.ts';
import { changeMatchesOf, matchesOf } from './holdings.ts';
import { passkeysOf } from './passkeys.ts';
import { readShelf } from './shelves.ts';
import { NOBODY, playerNamed } from './name.ts';

export async function createPlayer(ground: Ground, name: string, device?: string): Promise<SignedIn> {
  const id = randomText(ID_BYTES);
  await ground.db.insertInto('players').values({ id, name, created_at: ground.cache.hosting.now() }).execute();
  return { ...(await signIn(ground, id, device)), recoveryCode: (await newCode(ground, 'recovery', id)).code };
}

export async function meOf(db: Db, { id: current, player }: Device): Promise<Me> {
  return {
    ...(await playerNamed(db, player)),
    devices: (await devicesOf(db, player)).map(({ id, label, created_at }) => ({
      id,
      label,
      createdAt: created_at,
      current: id === current,
    })),
    passkeys: (await passkeysOf(db, player)).map(({ id, created_at }) => ({ id, createdAt: created_at })),
    clubs: await clubsOf(db, player),
  };
}

/** All that the server holds of a player. A finished match's record is at its own route. */
export async function exportOf(ground: Ground, device: Device): Promise<object> {
  const { db } = ground;
  const { player } = device;
  const shelves = await Promise.all(
    SHELVES.map(async (key) => [key, (await readShelf(db, player, key)).items] as const),
  );
  const ratings = await db
    .selectFrom('ratings')
    .select(['club_id as club', 'game', 'curve'])
    .where('player_id', '=', player)
    .execute();
  const shared = await db
    .selectFrom('club_items')
    .select(['club_id as club', 'shelf', 'item'])
    .where('player_id', '=', player)
    .execute();
  return {
    format: 'starbanner-player',
    version: 1,
    ...(await meOf(db, device)),
    matches: await matchesOf(ground, player, Infinity),
    results: await shown(ground, await resultsOf(db, player)),
    ratings: ratings.map(({ curve, ...of }) => ({ ...of, curve: JSON.parse(curve) as unknown })),
    shelves: Object.fromEntries(shelves),
    shared: shared.map(({ item, ...of }) => ({ ...of, item: JSON.parse(item) as unknown })),
  };
}

/** Takes a name out of a match's chat, and leaves what was said. */
async function unsign(db: Db, match: string, name: string): Promise<void> {
  for (const row of await db.selectFrom('chat').selectAll().where('match_id', '=', match).execute()) {
    const line = JSON.parse(row.line) as ChatLine;
    if (![line.name, line.notice?.from, line.notice?.to].includes(name)) continue;
    const unsigned = JSON.stringify(line, (key, value: unknown) => {
      if (key === 'text' && line.notice) return line.text.replaceAll(name, NOBODY);
      return key !== 'text' && key !== 'code' && value === name ? NOBODY : value;
    });
    await db
      .updateTable('chat')
      .set({ line: unsigned })
      .where('match_id', '=', match)
      .where('number', '=', row.number)
      .execute();
  }
}

/** Others keep their results and ratings, against a player with no name. Each step can be repeated until the last. */
export async function deletePlayer(ground: Ground, { id: current, player }: Device): Promise<void> {
  const { db } = ground;
  const { name } = await playerNamed(db, player);
  for (const { id } of await clubsOf(db, player)) await dropMember(db, id, player, 'deleted');
  for (const { match_id } of await db
    .selectFrom('holdings')
    .select('match_id')
    .where('player_id', '=', player)
    .execute()) {
    const [head] = await ground.cache.hosting.store.heads([match_id]);
    await unsign(db, match_id, head?.room.places.find((place) => place.player === player)?.spec.name ?? name);
  }
  await changeMatchesOf(ground, player, (edit, seat) => {
    if (seat === null) return;
    if (edit.match.seq === 0) return freeSeat(edit, seat, { kind: 'human' });
    const others = edit.room.places.toSpliced(seat, 1).map(({ spec }) => spec.name);
    edit.amend(seat, { spec: { kind: 'human', name: distinctName(NOBODY, others) } });
    if (!edit.progress.over && !edit.progress.controls[seat]!.bot) edit.play(seat, { type: 'handOver' }, 'auto');
  });
  for (const table of ['codes', 'passkeys', 'shelves'] as const)
    await db.deleteFrom(table).where('player_id', '=', player).execute();
  await db.updateTable('players').set({ name: null }).where('id', '=', player).execute();
  const others = (await devicesOf(db, player)).map(({ id }) => id).filter((id) => id !== current);
  for (const id of [...others, current]) await signOut(ground, player, id);
  await db.deleteFrom('holdings').where('player_id', '=', player).execute();
}
