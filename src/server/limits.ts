/** Sizes, which always hold. */
export const SIZES = {
  /** A new match may carry a map or armies. */
  createBytes: 1024 * 1024,
  bodyBytes: 64 * 1024,
  nesting: 32,
  keyLength: 64,
  entries: 100_000,
  chatLines: 5000,
  tokensPerSeat: 16,
  pushTargetsPerSeat: 4,
  /** What a socket may leave unread before it is dropped. */
  unreadBytes: 1024 * 1024,
  unansweredMessages: 100,
};

/** What one address may use. `--rate-limit off` lifts them all. */
export const RATES = {
  requestsPerMinute: 6000,
  matchesPerMinute: 60,
  chatLinesPerMinute: 120,
  /** Records and catch-ups read long stretches of a log. */
  historiesPerMinute: 240,
  sockets: 200,
  /** Bots' thinking, for hints and for the matches that the address made: a reserve, and how fast it refills. */
  botSeconds: 120,
  botSecondsPerMinute: 30,
};
export type Rates = typeof RATES;
