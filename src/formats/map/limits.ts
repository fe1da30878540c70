/** What a map file may hold. The counts of planets and lanes, and a name's length, are those of the engine's schema. */
export const MAP_LIMITS = {
  bytes: 5 * 2 ** 20,
  planets: 1000,
  lanes: 10_000,
  name: 80,
  /** Not counting blank lines and comments. */
  lines: 25_000,
  /** Each lane may be listed from both ends, and some twice. */
  borders: 40_000,
  nesting: 8,
  jsonTokens: 200_000,
};
