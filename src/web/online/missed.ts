import type { GameTypes } from '../../core/game.ts';
import type { Viewer } from '../../core/seat.ts';
import type { LogLine } from '../../wire/match.ts';
import type { CatchUp } from '../../wire/online.ts';
import { heldIn } from '../held-seats.ts';

/** The version that was last on this browser's screen, if somebody else has played since. */
export function missedSince(id: string, viewer: Viewer, log: readonly LogLine[]): number | null {
  const { seen = Infinity } = heldIn(id);
  return log.some(({ version, seat }) => version > seen && seat !== viewer) ? seen : null;
}

/** The view at a version and every line since, however many requests that takes. Null if one fails. */
export async function fetchMissed<T extends GameTypes>(
  get: (route: string) => Promise<CatchUp<T> | null>,
  version: number,
): Promise<Omit<CatchUp<T>, 'more'> | null> {
  const part = await get(`/since/${version}`);
  if (!part?.more) return part;
  const rest = await fetchMissed(get, part.log.at(-1)!.version);
  return rest && { view: part.view, log: [...part.log, ...rest.log] };
}
