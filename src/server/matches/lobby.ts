import { resolveRules } from '../../core/match.ts';
import type { Seat, SeatSpec } from '../../core/seat.ts';
import { commitmentTo } from '../../core/stream.ts';
import type { CreateMatch, Joined, JoinMatch, MatchCreated } from '../../wire/match.ts';
import type { AskRematch, Rematch, SetSeat } from '../../wire/online.ts';
import { SIZES } from '../limits.ts';
import { orThrow, Refused } from '../refused.ts';
import { derive, digest, ID_BYTES, randomText, TOKEN_BYTES } from '../secrets.ts';
import type { Place, Room } from '../store/stored.ts';
import { newClock } from './clock.ts';
import { LEASE_MS, type Draft } from './draft.ts';
import type { Hall } from './hall.ts';
import { gameOf, setUp } from './load.ts';
import { checkHost, isTaken, seatOf, seatsOf } from './room.ts';
import { standingOf } from './summary.ts';

const SECRET_BYTES = 32;
const INVITE_BYTES = 8;

const emptyPlace = (spec: SeatSpec): Place => ({
  spec: spec.kind === 'bot' ? spec : { kind: 'human' },
  nonce: '',
  tokens: [],
});

async function open(hall: Hall, id: string, asked: CreateMatch, keys: Pick<Room, 'invite' | 'host'>, sponsor: string) {
  const { store, games, now, newSecret = () => randomText(SECRET_BYTES) } = hall.hosting;
  const { seats, options = {}, hints = true } = asked;
  const game = gameOf(games, asked.game);
  const rules = orThrow(resolveRules(game, seats, options), game.id);
  const [secret, salt] = [newSecret(), newSecret()];
  const setup = { revision: game.revision, options, rules, secret, salt };
  const places = seats.map(emptyPlace);
  const room = { game: game.id, hints, commitment: commitmentTo(secret), ...keys, places, chatLines: 0 };
  const clock = asked.clock ? newClock(asked.clock.seconds, seats.length) : null;
  const standing = standingOf(setUp(game, setup, room), { moves: seats.map(() => 0), clock });
  const full = places.every(isTaken);
  await store.create({ id, rev: 0, seq: 0, room, standing }, setup, full ? now() + LEASE_MS : null);
  const hosted = hall.match(id);
  hosted.sponsor ??= sponsor;
  await hosted.change((draft) => draft.startIfFull());
}

export async function createMatch(hall: Hall, asked: CreateMatch, sponsor: string): Promise<MatchCreated> {
  const [id, invite, hostToken] = [randomText(ID_BYTES), randomText(INVITE_BYTES), randomText(TOKEN_BYTES)];
  await open(hall, id, asked, { invite: digest(invite), host: digest(hostToken) }, sponsor);
  return { id, invite, hostToken };
}

function sitDown(draft: Draft, token: string, player: Omit<JoinMatch, 'invite'>, wanted = 0): Joined {
  const { places } = draft.room;
  const seat = isTaken(places[wanted]!) ? places.findIndex((place) => !isTaken(place)) : wanted;
  if (seat < 0) throw Refused.as('matchFull');
  const { name, nonce = randomText(16), key } = player;
  const joinKey = key === undefined ? undefined : digest(key);
  draft.reseat(seat, { spec: { kind: 'human', name }, nonce, tokens: [digest(token)], joinKey });
  return { seat, token };
}

export function join(draft: Draft, { invite, ...player }: JoinMatch): Joined {
  if (digest(invite) !== draft.room.invite) throw Refused.as('badInvite');
  const { key } = player;
  if (key === undefined) return sitDown(draft, randomText(TOKEN_BYTES), player);
  // Derived, so that a repeat gets the same token although only its digest is kept.
  const token = derive(draft.setup.salt, TOKEN_BYTES, 'seat', invite, key);
  const seat = draft.room.places.findIndex(({ joinKey }) => joinKey === digest(key));
  return seat >= 0 ? { seat, token } : sitDown(draft, token, player);
}

/** Once cards are dealt a seat is never freed, or a host could sit down in it and read them. */
export function setSeat(draft: Draft, token: string | undefined, seat: Seat, spec: SetSeat): void {
  checkHost(draft.room, token);
  if (!draft.room.places[seat]) throw Refused.as('noSuchSeat');
  if (draft.match.seq === 0) draft.reseat(seat, emptyPlace(spec));
  else if (spec.kind === 'human') throw Refused.as('alreadyStarted');
  else if (draft.standing.controls[seat]!.bot !== spec.level) {
    draft.play(seat, { type: 'handOver', level: spec.level }, 'auto');
  }
}

/** The first token always stays, since a repeated join gives it out again. */
function addToken(draft: Draft, seat: Seat, token: string): void {
  const [first, ...later] = [...draft.room.places[seat]!.tokens, digest(token)];
  draft.amend(seat, { tokens: [first, ...later.slice(1 - SIZES.tokensPerSeat)] });
}

export function issueToken(draft: Draft, seat: Seat, revoke = false): Joined {
  const token = randomText(TOKEN_BYTES);
  if (revoke) draft.amend(seat, { tokens: [digest(token)], joinKey: undefined, pushTargets: undefined });
  else addToken(draft, seat, token);
  return { seat, token };
}

export async function deleteMatch(hall: Hall, id: string, token: string | undefined): Promise<void> {
  const { store } = hall.hosting;
  const hosted = hall.match(id);
  // By its head alone, so that a match that no longer opens can still be deleted.
  const [head] = await store.heads([id]);
  if (!head) throw Refused.as('noSuchMatch');
  checkHost(head.room, token);
  await store.delete(id);
  hosted.unload();
  hosted.audience.dismissAll(Refused.as('noSuchMatch'));
}

/** Makes the rematch if nobody has yet, and seats the caller in it. Each step can be repeated. */
export async function rematch(
  hall: Hall,
  oldId: string,
  token: string | undefined,
  asked: AskRematch,
  sponsor: string,
): Promise<Rematch> {
  const { head, setup } = await hall.match(oldId).read((held) => held);
  const { room, standing } = head;
  const oldSeat = seatOf(room, token);
  if (!standing.over) throw Refused.as('notOver');

  const id = derive(setup.salt, ID_BYTES, 'rematch');
  if (room.rematch === undefined) {
    const { game, hints, invite, host } = room;
    const same = { game, hints, seats: seatsOf(room), options: setup.options, clock: standing.clock ?? undefined };
    await open(hall, id, same, { invite, host }, sponsor);
    await hall.match(oldId).change((draft) => {
      if (draft.room.rematch === undefined) draft.room = { ...draft.room, rematch: id };
    });
  }

  const { spec, tokens, pushTargets } = room.places[oldSeat]!;
  return hall.match(id).change((draft) => {
    let seat = draft.room.places.findIndex((place) => place.tokens.some((proof) => tokens.includes(proof)));
    if (seat < 0) {
      ({ seat } = sitDown(draft, token!, { name: spec.name!, nonce: asked.nonce }, oldSeat));
      // The player's other devices come along.
      draft.amend(seat, { tokens, pushTargets });
    }
    // A link that was made for the old match after its player had moved on.
    if (!draft.room.places[seat]!.tokens.includes(digest(token!))) addToken(draft, seat, token!);
    return { id, seat, token: token! };
  });
}
