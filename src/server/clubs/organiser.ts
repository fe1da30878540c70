// What an organiser may do to a table. Its players are told in the match's chat.
import { votersOnEnd } from '../../core/control.ts';
import type { Seat } from '../../core/seat.ts';
import { englishOf } from '../../i18n/english.ts';
import { distinctName } from '../../wire/names.ts';
import type { Notice } from '../../wire/online.ts';
import { resumed } from '../matches/clock.ts';
import { remove } from '../matches/delete.ts';
import { seatPlayer } from '../matches/lobby.ts';
import type { MatchEdit } from '../matches/match-edit.ts';
import { hasOtherSeat, isTaken } from '../matches/room.ts';
import type { Ground } from '../players/devices.ts';
import { hold, unknownDigest } from '../players/holdings.ts';
import { Refused } from '../refused.ts';
import { checkFreeInRound, reseat } from './byes.ts';
import { checkMember, inClub } from './members.ts';
import { tableIn } from './results.ts';
import { playersAt, type TableRow } from './scoring.ts';
import { collectResults } from './tables.ts';
import { playerNamed } from '../players/name.ts';

export function matchAt({ match_id }: TableRow): string {
  if (match_id === null) throw Refused.as('notOnline');
  return match_id;
}

async function intervene(
  ground: Ground,
  table: TableRow,
  by: string,
  change: (edit: MatchEdit) => Notice | null,
): Promise<void> {
  const { name } = await playerNamed(ground.db, by);
  await hold(ground.db, by, matchAt(table));
  await ground.cache.match(matchAt(table)).change((edit) => {
    if (edit.progress.over) throw Refused.as('matchOver');
    const notice = change(edit);
    if (!notice) return;
    const number = edit.room.chatLines + 1;
    edit.chat.push({
      number,
      seat: null,
      name,
      notice,
      text: englishOf('server')(`notice.${notice.code}`, { ...notice, name }),
      at: edit.now,
    });
    edit.room = { ...edit.room, chatLines: number };
  });
}

export const pauseTable = (ground: Ground, table: TableRow, by: string, pause: boolean): Promise<void> =>
  intervene(ground, table, by, (edit) => {
    if (edit.match.seq === 0) throw Refused.as('notStarted');
    if (pause === Boolean(edit.room.paused)) return null;
    const { clock } = edit.progress;
    if (clock) edit.setClock(pause ? { ...clock, pausedAt: clock.pausedAt ?? edit.now } : resumed(clock, edit.now));
    edit.room = { ...edit.room, paused: pause || undefined };
    return { code: pause ? 'paused' : 'resumed' };
  });

/** The game judges it as it stands, as if its players had agreed to stop. */
export async function endTable(ground: Ground, table: TableRow, by: string): Promise<void> {
  await intervene(ground, table, by, (edit) => {
    const { match } = edit;
    if (match.seq === 0) throw Refused.as('notStarted');
    const voters = votersOnEnd(edit.progress.controls, (seat) => match.game.inPlay(match.state, seat));
    for (const seat of voters) if (!edit.progress.over) edit.play(seat, { type: 'offerEnd', agree: true }, 'auto');
    if (!edit.progress.over) throw Refused.as('noSuchSeat');
    edit.room = { ...edit.room, paused: undefined };
    return { code: 'ended' };
  });
  await collectResults(ground, table.club_id);
}

/** The old player's tokens stop, and the substitute takes the seat back from any bot that stood in. */
export async function substitute(ground: Ground, table: TableRow, by: string, seat: Seat, id: string): Promise<void> {
  const { db } = ground;
  if (table.stage === 'done') throw Refused.as('matchOver');
  if (playersAt(table)[seat] === undefined) throw Refused.as('noSuchSeat');
  await checkMember(db, table.club_id, id);
  await checkFreeInRound(db, table, [id]);
  if (table.match_id !== null) {
    const player = await playerNamed(db, id);
    await hold(db, id, table.match_id);
    await intervene(ground, table, by, (edit) => {
      const place = edit.room.places[seat]!;
      if (place.player === id) return null;
      if (place.spec.kind === 'bot' || edit.progress.controls[seat]!.resigned) throw Refused.as('noSubstitute');
      if (hasOtherSeat(edit.room, id, seat)) throw Refused.as('seenSecrets');
      if (!isTaken(place)) return (seatPlayer(edit, player, seat), null);
      const name = distinctName(
        player.name,
        edit.room.places.toSpliced(seat, 1).map(({ spec }) => spec.name),
      );
      // Until it starts there is no secret to have seen.
      const formerPlayers = edit.match.seq === 0 ? undefined : [...(place.formerPlayers ?? []), place.player!];
      edit.amend(seat, {
        spec: { kind: 'human', name },
        player: id,
        formerPlayers,
        chatFrom: edit.room.chatLines,
        tokens: [unknownDigest()],
        joinKey: undefined,
        pushTargets: undefined,
      });
      if (edit.match.seq > 0 && edit.progress.controls[seat]!.bot) edit.play(seat, { type: 'takeBack' }, 'auto');
      return { code: 'substituted', from: place.spec.name, to: name };
    });
  }
  await inClub(db, table.club_id, async (db) => {
    const now = await tableIn(db, table.club_id, table.id);
    if (now.stage === 'done') throw Refused.as('matchOver');
    if (now.match_id === null && playersAt(now).toSpliced(seat, 1).includes(id)) throw Refused.as('seenSecrets');
    await reseat(db, now, playersAt(now).with(seat, id));
  });
}

/** For a table outside any season that has not started. */
export async function closeTable({ db, cache }: Ground, table: TableRow): Promise<void> {
  const [head] = await cache.hosting.store.heads([matchAt(table)]);
  if (table.season_id !== null || table.stage === 'done' || (head && head.seq > 0)) throw Refused.as('alreadyStarted');
  if (head && !(await remove(cache, head, head.rev))) throw Refused.as('changedMeanwhile');
  await db.deleteFrom('club_tables').where('id', '=', table.id).execute();
}
