import type { AskRematch, Rematch } from '../../wire/online.ts';
import { Refused } from '../refused.ts';
import { derive, digest, ID_BYTES } from '../secrets.ts';
import type { MatchEdit } from './match-edit.ts';
import type { MatchCache } from './match-cache.ts';
import { addToken, open, sitDown } from './lobby.ts';
import { seatOf, seatsOf, type Proof } from './room.ts';

/** Lets the players of a match ask again, once its rematch is gone. */
export function forgetRematch(edit: MatchEdit, id: string): void {
  const { rematch, rematchesGone = 0, ...room } = edit.room;
  if (rematch === id) edit.room = { ...room, rematchesGone: rematchesGone + 1 };
}

/** Makes the rematch if there is none. Each step can be repeated. */
export async function makeRematch(cache: MatchCache, oldId: string, token: Proof, sponsor: string) {
  const { room, progress, setup, oldSeat } = await cache.match(oldId).change(async (edit) => {
    const oldSeat = seatOf(edit.room, token);
    if (!edit.progress.over) throw Refused.as('notOver');
    const { rematch } = edit.room;
    if (rematch !== undefined && !(await cache.hosting.store.revs([rematch])).has(rematch))
      forgetRematch(edit, rematch);
    return { room: edit.room, progress: edit.progress, setup: edit.setup, oldSeat };
  });

  // Derived, so that players who ask at once make the same one.
  const id = room.rematch ?? derive(setup.salt, ID_BYTES, 'rematch', room.rematchesGone ?? 0);
  if (room.rematch === undefined) {
    const { game, hints, invite, host } = room;
    // A club's table has no host. Its rematch is a friendly game, in the hands of the player who asks for it.
    const { title, hostPlayer } = room.club ? { title: undefined, hostPlayer: room.places[oldSeat]!.player } : room;
    const same = {
      game,
      hints,
      title,
      seats: seatsOf(room),
      options: setup.options,
      clock: progress.clock ?? undefined,
    };
    await open(cache, id, same, { invite, host, hostPlayer, rematchOf: oldId }, sponsor);
    await cache.match(oldId).change((edit) => {
      if (edit.room.rematch === undefined) edit.room = { ...edit.room, rematch: id };
    });
  }
  return { id, oldSeat, place: room.places[oldSeat]! };
}

/** Seats the caller in the rematch, which is made first if need be. */
export async function rematch(
  cache: MatchCache,
  oldId: string,
  token: Proof,
  asked: AskRematch,
  sponsor: string,
): Promise<Rematch> {
  const { id, oldSeat, place } = await makeRematch(cache, oldId, token, sponsor);
  const { spec, tokens, pushTargets, player } = place;
  const shown = typeof token === 'object' ? token.token : token!;
  return cache.match(id).change((edit) => {
    let seat = edit.room.places.findIndex(
      (place) => (player && place.player === player) || place.tokens.some((proof) => tokens.includes(proof)),
    );
    if (seat < 0) {
      ({ seat } = sitDown(edit, shown, { name: spec.name!, nonce: asked.nonce }, oldSeat));
      // The player's other devices come along.
      edit.amend(seat, { tokens, pushTargets, player });
    }
    // A link that was made for the old match after its player had moved on.
    if (typeof token === 'string' && !edit.room.places[seat]!.tokens.includes(digest(token)))
      addToken(edit, seat, token);
    if (player && !edit.room.places[seat]!.player) edit.amend(seat, { player });
    return { id, seat, token: shown, nonceUsed: edit.room.places[seat]!.nonce === asked.nonce };
  });
}
