import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The only source of chance, for the rules and for a bot's guesses alike. */
export interface Dice {
  /** A whole number from 1 to `sides`, each as likely. */
  roll(sides: number): number;
}

/** A quick seeded generator for search and for bots. It is predictable, so a match never rolls with it. */
export function fastDice(seed: number | string): Dice {
  const text = String(seed);
  const words = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x6a09e667].map((word) => {
    for (let i = 0; i < text.length; i++) word = scramble(word ^ text.charCodeAt(i));
    return word | 0;
  });
  const generator = xoroshiro128plusFromState(words);
  return { roll: (sides) => uniformInt(generator, 1, sides) };
}

/** Spreads every bit over the word, so that seeds 1 and 2 give unrelated streams. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** From 0 to 1. */
export const chance = (dice: Dice): number => dice.roll(1000) / 1000;

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice.roll(items.length) - 1]!;
}

export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice.roll(last + 1) - 1;
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Draws from a pile that holds `counts[i]` of kind `i`, and gives the kind. The pile must not be empty. */
export function drawKind(counts: readonly number[], dice: Dice): number {
  let place = dice.roll(counts.reduce((sum, count) => sum + count, 0));
  return counts.findIndex((count) => (place -= count) <= 0);
}

export const chanceAt = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
