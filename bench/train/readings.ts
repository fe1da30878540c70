import type { Game } from '../../src/core/game.ts';
import type { Reading } from '../../src/bots/network.ts';
import { lessonOf } from './learner.ts';
import { chanceAt } from '../../src/core/dice.ts';

/** One seat's readings through a game, each with the luck that the seat had before the next. */
export class Readings {
  steps = [];

  add(reading: Reading, logOdds: number) {
    this.steps.push({ lesson: lessonOf(reading), chance: chanceAt(logOdds), luck: 0 });
  }

  note(luck: number) {
    if (this.steps.length > 0) this.steps.at(-1).luck += luck;
  }
}

/** Luck moves a chance most where it is even. */
const swingOf = ({ chance, luck }) => chance * (1 - chance) * luck;

/** A table that tells of each roll's luck: how much more a seat gained from it than the odds promised. */
export function watchedTable(game: Game, state, dice, onLuck: (seat: number, against: number, luck: number) => void) {
  const emit = (event) => {
    const stake = game.stakeIn(state, event);
    if (stake)
      onLuck(
        stake.seat,
        stake.against,
        stake.odds.reduce((luck, { gain, chance }) => luck - gain * chance, stake.gain),
      );
    game.apply(state, event);
  };
  return { state, dice, emit };
}

/**
 * TD(lambda): a reading should give a blend of those that came after it, and of the result. What luck explains is taken
 * off, which adds no bias and leaves less noise. How much it explains is fitted as the games go by.
 */
export class Targets {
  #moved = 0;
  #spread = 1e-3;

  /** How much better a seat did than its first reading and its luck foretold. */
  surpriseOf({ steps }: Readings, result: number): number {
    const luck = steps.reduce((sum, step) => sum + swingOf(step), 0);
    return result - (steps[0]?.chance ?? result) - (luck * this.#moved) / this.#spread;
  }

  lessonsOf({ steps }: Readings, result: number, lambda: number) {
    let [target, next] = [result, result];
    this.#moved *= 0.999;
    this.#spread *= 0.999;
    const worth = this.#moved / this.#spread;
    return steps.toReversed().map(({ lesson, chance, luck }) => {
      const swing = swingOf({ chance, luck });
      this.#moved += swing * (next - chance);
      this.#spread += swing ** 2;
      lesson.target = target - worth * swing;
      [target, next] = [lambda * lesson.target + (1 - lambda) * chance, chance];
      return lesson;
    });
  }
}
