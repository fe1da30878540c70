import { ICONS, type Icon } from '../card.ts';

/** From the worst for the attacker to the best. */
export const RESULTS = ['fallBack', 'miss', 'hit', 'rout', 'destroyed'] as const;
export type AttackResult = (typeof RESULTS)[number];

/** By card, row and column. */
export type Deck = readonly (readonly (readonly AttackResult[])[])[];

/** The last column is for this difference or more, and the first for its negative or less. */
export const WIDEST_DIFFERENCE = 3;
export const DECK_ROWS = ICONS.length ** 2;
const CARDS = 9;

/** W2: on how many of the nine cards each result stands, in any one row, column by column. */
const COUNTS: Record<AttackResult, readonly number[]> = {
  fallBack: [3, 2, 1, 1, 1, 0, 0],
  miss: [4, 4, 4, 3, 2, 2, 1],
  hit: [2, 3, 4, 4, 4, 4, 4],
  rout: [0, 0, 0, 1, 1, 2, 2],
  destroyed: [0, 0, 0, 0, 1, 1, 2],
};

const columns = COUNTS.miss.map((_, column) =>
  RESULTS.flatMap((result) => new Array<AttackResult>(COUNTS[result][column]!).fill(result)),
);

/**
 * A row takes the same place, worst to best, in every column, so it never gets worse from left to right. The places
 * form a Latin square: each row meets every place once over the deck, and no card is luckier than another.
 */
export const DECK: Deck = Array.from({ length: CARDS }, (_, card) =>
  Array.from({ length: DECK_ROWS }, (_, row) => columns.map((results) => results[(card + 4 * row) % CARDS]!)),
);

export const rowFor = (attacker: Icon, defender: Icon): number =>
  ICONS.indexOf(attacker) * ICONS.length + ICONS.indexOf(defender);

export const columnFor = (difference: number): number =>
  Math.max(-WIDEST_DIFFERENCE, Math.min(WIDEST_DIFFERENCE, difference)) + WIDEST_DIFFERENCE;
