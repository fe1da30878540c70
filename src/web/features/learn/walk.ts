import { fastDice } from '../../../core/dice.ts';
import { isMatchAction, type Entry } from '../../../core/entry.ts';
import type { Tagged } from '../../../core/game.ts';
import { Match, resolveRules } from '../../../core/match.ts';
import type { Refusal, Result } from '../../../core/refusal.ts';
import type { Seat } from '../../../core/seat.ts';
import { streamOf, type Seed, type Stream } from '../../../core/stream.ts';
import { PUPIL, RIVAL, SEATS, stepsOf, type Course, type Step } from './course.ts';
import type { PlainBots } from '../../../bots/bot.ts';

/** `stray` is a legal action that the lesson does not ask for. Neither it nor a refused one changes anything. */
export type Attempt = 'played' | 'stray' | Refusal;

function must<Value>(result: Result<Value>, what: unknown): Value {
  if (!result.ok) throw new Error(`A lesson is refused (${result.refusal.code}): ${JSON.stringify(what)}`);
  return result.value;
}

/** The same text for the same position, in whatever order its fields were written, and whether or not its zeros were. */
const positionOf = ({ state }: Match): string =>
  JSON.stringify({ ...(state as object), rules: null }, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => field !== 0)
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );

/** A pupil's way through a course, on a real match. Each step begins from the position that the script leads to. */
export class Walk {
  readonly course: Course;
  readonly steps: Step[];
  readonly seed: Seed;
  readonly rules: unknown;
  readonly match: Match;
  readonly entries: Entry[] = [];
  /** What the pupil has played in the last, free step. */
  readonly moves: Tagged[] = [];
  index = 0;
  readonly #stream: Stream;
  /** Once the step has been begun, the positions that its script leads through. */
  #goals: string[] | null = null;

  constructor(course: Course, index = 0, moves: readonly unknown[] = []) {
    this.course = course;
    this.steps = stepsOf(course);
    this.seed = { secret: course.seed, nonces: [] };
    this.#stream = streamOf(this.seed);
    this.rules = must(resolveRules(course.game, SEATS, course.options), course.options);
    this.match = Match.setUp(course.game, this.rules, SEATS, this.#stream);
    this.entries.push(this.match.start());
    for (const { play, reply } of course.opening) {
      this.#script(PUPIL, play);
      this.#script(RIVAL, reply);
    }
    while (this.index < index) this.pass();
    // Saved moves that an older release allowed are dropped from the first that this one refuses.
    if (this.step.free) moves.every((move) => this.attempt(move as Tagged) === 'played');
  }

  get step(): Step {
    return this.steps[this.index]!;
  }

  /** Where undo leads: the start of the step under way, or else of the last one played. */
  get undoIndex(): number {
    return this.begun ? this.index : this.steps.findLastIndex(({ play }, index) => play && index < this.index);
  }

  get begun(): boolean {
    return this.#goals !== null;
  }

  /** Plays the step for the pupil, and goes on to the next. It must not have been begun. */
  pass(): void {
    this.#script(PUPIL, this.step.play);
    this.#leaveStep();
  }

  attempt(action: Tagged): Attempt {
    if (this.step.free) return this.#playFreely(action);
    if (isMatchAction(action)) return 'stray';
    const trial = this.#copy();
    const tried = trial.submit(PUPIL, action);
    if (!tried.ok) return tried.refusal;

    // A pupil who makes the next move before being asked to is not held back.
    const asked = this.steps.findIndex(({ play, free }, index) => index >= this.index && (play ?? free));
    const step = this.steps[asked]!;
    const goals = this.#goals ?? this.#goalsOf(step);
    const position = positionOf(trial);
    if (!step.free && !goals.includes(position) && !step.partly?.(action)) return 'stray';

    while (this.index < asked) this.pass();
    if (step.free) return this.#playFreely(action);
    this.#script(PUPIL, [action]);
    this.#goals = goals;
    if (position === goals.at(-1)) this.#leaveStep();
    return 'played';
  }

  #leaveStep(): void {
    this.#script(RIVAL, this.step.reply);
    if (this.match.botFor(PUPIL)) this.#playBots();
    this.#goals = null;
    this.index++;
  }

  #goalsOf({ play = [] }: Step): string[] {
    const match = this.#copy();
    return play.map((action) => {
      must(match.submit(PUPIL, action), action);
      return positionOf(match);
    });
  }

  #playFreely(action: Tagged): Attempt {
    const played = this.match.submit(PUPIL, action);
    if (!played.ok) return played.refusal;
    this.entries.push(played.value);
    this.moves.push(action);
    this.#playBots();
    return 'played';
  }

  #playBots(): void {
    const { match } = this;
    while (match.dueBot) {
      const { seat, level } = match.dueBot;
      const answer = this.course.bots[level as keyof PlainBots].decide(match.view(seat), seat, {
        dice: fastDice(match.seq),
        effort: 1,
      });
      this.entries.push(must(match.act(seat, answer, true), answer));
    }
  }

  #script(seat: Seat, actions: readonly Tagged[] = []): void {
    for (const action of actions) this.entries.push(must(this.match.submit(seat, action), [this.step.id, action]));
  }

  #copy(): Match {
    return new Match(this.course.game, this.match.snapshot(), this.#stream);
  }
}
