import type { GalaxyMap } from '../../games/galaxy/map.ts';
import type { Options } from '../../games/galaxy/rules.ts';
import type { Roster } from '../../games/warcards/roster.ts';

/** What another screen asks to have printed. */
export interface Handed {
  army?: Roster;
  map?: GalaxyMap;
  figures?: Partial<Options>;
}

/** It travels in the history's state, where it outlives a reload. Check it as a file would be. */
export const handed = (): Partial<Record<keyof Handed, unknown>> =>
  (history.state as { print?: Handed } | null)?.print ?? {};
