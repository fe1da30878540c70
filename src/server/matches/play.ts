import { canonical } from '../../core/canonical.ts';
import { STAND_IN } from '../../core/control.ts';
import { isMatchAction, viewerIndex } from '../../core/entry.ts';
import type { Seat } from '../../core/seat.ts';
import type { SubmitAction } from '../../wire/match.ts';
import type { ChatLine, ClockInfo, SendChat } from '../../wire/online.ts';
import { SIZES } from '../limits.ts';
import { Refused } from '../refused.ts';
import { digest } from '../secrets.ts';
import type { Room } from '../store/stored.ts';
import { clockAfterVote, clockInfo } from './clock.ts';
import type { MatchEdit } from './match-edit.ts';
import type { MatchCache } from './match-cache.ts';
import { seatOf, type Proof } from './room.ts';
import { statusOf } from './summary.ts';

/** Who asks: the token that proves the seat, and whose budget pays for what is written. */
export interface Caller {
  token: Proof;
  payer: string;
}

function checkLimits(cache: MatchCache, { progress, payer }: MatchEdit, seat: Seat, action: unknown): void {
  const common = isMatchAction(action) ? action.type : null;
  if (common !== 'resign') cache.hosting.allowance.checkStorage(payer!, 'move');
  if (common === 'resign' || common === 'offerEnd' || common === 'handOver') return;
  // Counted for each seat, so that nobody can use up another's.
  if (progress.moves[seat]! >= SIZES.entries) throw Refused.as('matchTooLong', { max: SIZES.entries });
  if (!common && (progress.unsettled?.[seat] ?? 0) > SIZES.unsettledBytes) throw Refused.as('turnTooLong');
}

/** A club's game without hints is rated, so nobody may have a stronger bot play it. */
function checkStandIn({ club, hints }: Room, action: unknown): void {
  if (club === undefined || hints || !isMatchAction(action) || action.type !== 'handOver') return;
  if ((action.level ?? STAND_IN) !== STAND_IN)
    throw Refused.as('badRequest', { detail: `level: at a club's table without hints, only ${STAND_IN} stands in` });
}

/** Plays a seat's action once, however often it is sent, and gives the seat's version after it. */
export function submit(
  cache: MatchCache,
  id: string,
  { token, payer }: Caller,
  { key, action, decision }: SubmitAction,
) {
  const hosted = cache.match(id);
  return hosted.change(async (edit) => {
    const seat = seatOf(edit.room, token);
    const request = { key: digest(seat, key), action: digest(canonical(action ?? null)) };
    const earlier = await cache.hosting.store.request(id, request.key);
    if (earlier && earlier.action !== request.action) throw Refused.as('keyReused');
    if (earlier) return { version: earlier.versions[viewerIndex(seat)]! };

    if (decision !== undefined && String(decision) !== String(statusOf(edit.progress, seat).decision)) {
      throw Refused.as('staleDecision');
    }
    if (edit.room.paused) throw Refused.as('paused');
    checkStandIn(edit.room, action);
    edit.payer = payer;
    checkLimits(cache, edit, seat, action);
    edit.play(seat, action, request);
    hosted.actedAt[seat] = edit.now;
    return { version: statusOf(edit.progress, seat).version };
  });
}

export function votePause(edit: MatchEdit, token: Proof, pause: boolean): { clock: ClockInfo } {
  const seat = seatOf(edit.room, token);
  const { clock, over } = edit.progress;
  if (!clock) throw Refused.as('noClock');
  if (over) throw Refused.as('matchOver');
  if (edit.room.paused) throw Refused.as('paused');
  if (edit.match.seq === 0) throw Refused.as('notStarted');
  edit.setClock(clockAfterVote(clock, edit.match, seat, pause, edit.now));
  return { clock: clockInfo(edit.progress, seat) };
}

export function say(
  cache: MatchCache,
  id: string,
  { token, payer }: Caller,
  { text, key, to }: SendChat,
): Promise<ChatLine> {
  return cache.match(id).change(async (edit) => {
    const seat = seatOf(edit.room, token);
    const { spec, lastChat } = edit.room.places[seat]!;
    const sent = key === undefined ? undefined : digest(key, text, ...(to ?? []));
    if (to?.some((other) => !edit.room.places[other])) throw Refused.as('noSuchSeat');
    // Until then a seat can change hands, and its next holder would read it.
    if (to && edit.match.seq === 0) throw Refused.as('notStarted');
    if (lastChat && lastChat.key === sent) {
      return (await cache.hosting.store.chat(id, lastChat.number - 1, lastChat.number))[0]!;
    }
    const number = edit.room.chatLines + 1;
    if (number > SIZES.chatLines) throw Refused.as('chatFull', { max: SIZES.chatLines });
    cache.hosting.allowance.checkStorage(payer, 'move');
    edit.payer = payer;
    const line = { number, seat, name: spec.name!, text, at: edit.now, ...(to && { to }) };
    edit.chat.push(line);
    edit.room = { ...edit.room, chatLines: number };
    edit.amend(seat, { lastChat: sent === undefined ? undefined : { key: sent, number } });
    return line;
  });
}
