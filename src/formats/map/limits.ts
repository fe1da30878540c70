import { MAX_LANES, MAX_MAP_NAME, MAX_PLANETS } from '../../games/galaxy/map.ts';

/** What a map file may hold. */
export const MAP_LIMITS = {
  bytes: 5 * 2 ** 20,
  planets: MAX_PLANETS,
  lanes: MAX_LANES,
  name: MAX_MAP_NAME,
  /** Not counting blank lines and comments. */
  lines: 25_000,
  /** Each lane may be listed from both ends, and some twice. */
  borders: 40_000,
  nesting: 8,
  jsonTokens: 200_000,
};
