// A battle's result comes back to its war, once.
import { canonical } from '../../../../core/canonical.ts';
import { replay } from '../../../../core/replay.ts';
import { journalOf, type WarFile } from '../../../../formats/war.ts';
import { warCards, type Battle, type WarCards } from '../../../../games/warcards/index.ts';
import { outcomeOf, type Engagement, type WarMove } from '../../../../games/warcards/war/index.ts';
import { isLocal } from '../../../data/local/database.ts';
import { api, matchPath, valueOf } from '../../../data/api.ts';
import { engineOf } from '../../../features/game-page.ts';
import { pathOf, playOn, warShelf } from './kept.ts';
import type { MatchRecord } from '../../../../core/record.ts';

export type Launch = NonNullable<Engagement['launched']>;

function awaits(file: WarFile, { way, match }: Launch, battle: Battle): boolean {
  const journal = journalOf(file);
  const next = journal.ok ? journal.value.state.next : null;
  return (
    next?.launched?.way === way && next.launched.match === match && canonical(next.rules) === canonical(battle.rules)
  );
}

/** Gives the path of the war that waits for the battle, or has its result. A corrected ending replaces the war's last step. */
export function bringHome(launch: Launch, battle: Battle): string | null {
  const outcome = outcomeOf(battle);
  const result = outcome && ({ type: 'result', way: launch.way, outcome } as const);
  let path = null;
  for (const file of warShelf.list()) {
    const isResult = (move: WarMove) => result !== null && canonical(move) === canonical(result);
    const before = (at: number) => ({ ...file, moves: file.moves.slice(0, at) });
    const last = file.moves.at(-1);
    const has = file.moves.some((move, at) => isResult(move) && awaits(before(at), launch, battle));
    const open =
      !has &&
      [file, ...(result && last?.type === 'result' && last.way === launch.way ? [before(-1)] : [])].find((one) =>
        awaits(one, launch, battle),
      );
    if (open && result) playOn(open, result);
    if (open || has) path ??= pathOf(file.name);
  }
  return path;
}

/** For a match that ended while its page was closed, or on another device. */
export async function lookAtMatch(match: string): Promise<void> {
  let record: MatchRecord | false;
  if (isLocal(match)) {
    const log = await (await import('../../../data/local/open.ts')).openLocal(match, engineOf);
    record = log.summary(null).over && log.record();
  } else {
    const { over } = await api<{ over: boolean }>(matchPath(match, '/summary'));
    record = over && (await api<MatchRecord>(matchPath(match, '/record')));
  }
  if (record) bringHome({ way: 'match', match }, valueOf(replay<WarCards>(warCards, record)).state);
}
