import { resolveRules } from '../../core/match.ts';
import type { Seat, SeatSpec } from '../../core/seat.ts';
import { commitmentTo } from '../../core/stream.ts';
import type { CreateMatch, Joined, JoinMatch, MatchCreated } from '../../wire/match.ts';
import { distinctName, looksLike } from '../../wire/names.ts';
import type { SetSeat } from '../../wire/online.ts';
import { breathe } from '../breathe.ts';
import { SIZES } from '../limits.ts';
import { orThrow, Refused } from '../refused.ts';
import { derive, digest, ID_BYTES, randomText, TOKEN_BYTES } from '../secrets.ts';
import type { Place, Room } from '../store/stored.ts';
import { playAgain, writeLog } from './begun.ts';
import { newClock } from './clock.ts';
import { LEASE_MS, type MatchEdit } from './match-edit.ts';
import type { MatchCache } from './match-cache.ts';
import { gameOf, setUp } from './load.ts';
import { checkHost, hasOtherSeat, isTaken, type Proof } from './room.ts';
import { progressOf } from './summary.ts';

const SECRET_BYTES = 32;
const INVITE_BYTES = 8;

/** About what a match's own row takes, once its seats are filled. */
const HEAD_BYTES = 2000;

/** No two seats of a match can be taken for each other. */
function namedApart(spec: SeatSpec, others: readonly Place[]): SeatSpec {
  const names = others.map((other) => other.spec.name);
  return spec.name === undefined ? spec : { ...spec, name: distinctName(spec.name, names) };
}

const emptyPlace = (spec: SeatSpec, others: readonly Place[]): Place => ({
  spec: namedApart(spec, others),
  nonce: '',
  tokens: [],
});

type Origin = Pick<Room, 'invite' | 'host' | 'hostPlayer' | 'rematchOf' | 'club'>;

export async function open(cache: MatchCache, id: string, asked: CreateMatch, origin: Origin, sponsor: string) {
  const { store, games, now, allowance, newSecret = () => randomText(SECRET_BYTES) } = cache.hosting;
  const { seats, options = {}, hints = true, from } = asked;
  const game = gameOf(games, asked.game);
  allowance.checkStorage(sponsor, 'match');
  if (seats.some(({ kind }) => kind === 'bot')) allowance.checkThinking(sponsor);
  // A map can be large, and reading it, checking it and storing it are a piece of work each.
  await breathe();
  const rules = orThrow(resolveRules(game, from?.seats ?? seats, options), game.id);
  const played = from && (await playAgain({ game, rules, seats }, from, { allowance, payer: sponsor }));
  const [secret, salt] = [newSecret(), newSecret()];
  const setup = { revision: game.revision, options, rules, secret, salt, begun: played?.begun };
  const places: Place[] = [];
  for (const spec of seats) places.push(emptyPlace(spec, places));
  const full = places.every(isTaken);
  const expiresAt = full ? undefined : now() + SIZES.unjoinedMs;
  const commitment = commitmentTo(secret);
  const room = {
    game: game.id,
    hints,
    title: asked.title,
    commitment,
    ...origin,
    sponsor,
    expiresAt,
    places,
    chatLines: 0,
  };
  const clock = asked.clock ? newClock(asked.clock.seconds, seats.length) : null;
  const progress = progressOf(setUp(game, setup, room), { moves: seats.map(() => 0), clock });
  await breathe();
  const head = { id, rev: 0, seq: 0, room, progress: { ...progress, bytes: HEAD_BYTES + (played?.bytes ?? 0) } };
  const bytes = await store.create(head, setup, expiresAt ?? now() + LEASE_MS);
  if (bytes > 0) allowance.storage.spend(sponsor, bytes + head.progress.bytes);
  if (played) await writeLog(store, head, played.log);
  if (full) await cache.match(id).change(() => {});
}

export async function createMatch(
  cache: MatchCache,
  asked: CreateMatch,
  sponsor: string,
  hostPlayer?: string,
): Promise<MatchCreated> {
  const [id, invite, hostToken] = [randomText(ID_BYTES), randomText(INVITE_BYTES), randomText(TOKEN_BYTES)];
  await open(cache, id, asked, { invite: digest(invite), host: digest(hostToken), hostPlayer }, sponsor);
  return { id, invite, hostToken };
}

/** The free seat that is kept for the name, or else the next that is kept for nobody, or else the next. */
function seatFor(name: string, { places }: Room): Seat {
  const free = [...places.keys()].filter((seat) => !isTaken(places[seat]!));
  const keptFor = (seat: Seat) => places[seat]!.spec.name;
  const seat = free.find((one) => looksLike(name, keptFor(one))) ?? free.find((one) => !keptFor(one)) ?? free[0];
  if (seat === undefined) throw Refused.as('matchFull');
  return seat;
}

export function sitDown(edit: MatchEdit, token: string, player: Omit<JoinMatch, 'invite'>, wanted?: Seat): Joined {
  const { places } = edit.room;
  const { name, nonce = randomText(16), key } = player;
  const seat = wanted === undefined || isTaken(places[wanted]!) ? seatFor(name, edit.room) : wanted;
  const spec = namedApart({ kind: 'human', name }, places.toSpliced(seat, 1));
  const joinKey = key === undefined ? undefined : digest(key);
  edit.reseat(seat, { spec, nonce, tokens: [digest(token)], joinKey });
  return { seat, token };
}

/** A signed-in player's first seat is theirs on every device. */
export function join(edit: MatchEdit, asked: JoinMatch, player?: string): Joined {
  const joined = takeSeat(edit, asked);
  const { places } = edit.room;
  if (player && !places[joined.seat]!.player && !hasOtherSeat(edit.room, player, joined.seat))
    edit.amend(joined.seat, { player });
  return joined;
}

/** Seats a player, who needs no token of the seat's own. */
export function seatPlayer(edit: MatchEdit, player: { id: string; name: string }, wanted?: Seat, nonce?: string): Seat {
  const held = edit.room.places.findIndex((place) => place.player === player.id);
  if (held >= 0) return held;
  const { seat } = sitDown(edit, randomText(TOKEN_BYTES), { name: player.name, nonce }, wanted);
  edit.amend(seat, { player: player.id });
  return seat;
}

function takeSeat(edit: MatchEdit, { invite, ...player }: JoinMatch): Joined {
  if (digest(invite) !== edit.room.invite) throw Refused.as('badInvite');
  const { key } = player;
  if (key === undefined) return sitDown(edit, randomText(TOKEN_BYTES), player);
  // Derived, so that a repeat gets the same token although only its digest is kept.
  const token = derive(edit.setup.salt, TOKEN_BYTES, 'seat', invite, key);
  const seat = edit.room.places.findIndex(({ joinKey }) => joinKey === digest(key));
  return seat >= 0 ? { seat, token } : sitDown(edit, token, player);
}

export const freeSeat = (edit: MatchEdit, seat: Seat, spec: SeatSpec): void =>
  edit.reseat(seat, emptyPlace(spec, edit.room.places.toSpliced(seat, 1)));

/** Once cards are dealt a seat is never freed, or a host could sit down in it and read them. */
export function setSeat(edit: MatchEdit, token: Proof, seat: Seat, spec: SetSeat): void {
  checkHost(edit.room, token);
  if (!edit.room.places[seat]) throw Refused.as('noSuchSeat');
  // What a player has done in a seat, such as an undo, would not be legal in a bot's.
  if (edit.match.seq === 0 && spec.kind === 'bot' && edit.setup.begun?.humans.includes(seat))
    throw Refused.as('playersSeat');
  if (edit.match.seq === 0) freeSeat(edit, seat, spec);
  else if (spec.kind === 'human') throw Refused.as('alreadyStarted');
  else if (spec.name !== undefined)
    throw Refused.as('badRequest', { detail: "name: a stand-in plays under its player's" });
  else if (edit.progress.controls[seat]!.bot !== spec.level) {
    edit.play(seat, { type: 'handOver', level: spec.level }, 'auto');
  }
}

/** The first token always stays, since a repeated join gives it out again. */
export function addToken(edit: MatchEdit, seat: Seat, token: string): void {
  const [first, ...later] = [...edit.room.places[seat]!.tokens, digest(token)];
  edit.amend(seat, { tokens: [first, ...later.slice(1 - SIZES.tokensPerSeat)] });
}

export function issueToken(edit: MatchEdit, seat: Seat, revoke = false): Joined {
  const token = randomText(TOKEN_BYTES);
  if (revoke) edit.amend(seat, { tokens: [digest(token)], joinKey: undefined, pushTargets: undefined });
  else addToken(edit, seat, token);
  return { seat, token };
}
