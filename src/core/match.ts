import { controlAfter, controlOf, isDeserted, seatsWhere, STAND_IN, type Control } from './control.ts';
import {
  isMatchAction,
  isMatchEvent,
  matchActionSchema,
  isShown,
  undoIn,
  viewerIndex,
  type Entry,
  type MatchAction,
} from './entry.ts';
import type { Fog } from './fog.ts';
import { REACHES, type Game, type GameTypes, type Outcome, type Reach, type Table } from './game.ts';
import { checkMatchAction, matchEventOf, playInGame, playMatchEvent, type Sitting } from './match-actions.ts';
import { parse } from './parse.ts';
import { accepted, refuse, refused, type Refusal, type Result } from './refusal.ts';
import type { BotLevel, Seat, SeatSpec, Viewer } from './seat.ts';
import { winnersFirst, type Status } from './status.ts';
import type { Stream } from './stream.ts';
import { fold, Trail, type SavedTrail } from './trail.ts';

/** A match between two entries, as plain data. It holds every secret but the seed. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  /** How many entries it covers. Private: it counts secret entries too. */
  seq: number;
  draws: number;
  controls: Control[];
  /** By `viewerIndex`. */
  versions: number[];
  decisions: number[];
  trail: SavedTrail<T>;
}

/** Checks a table and its options, and gives the ruleset that a match starts from. */
export function resolveRules<T extends GameTypes>(
  game: Game<T>,
  seats: readonly SeatSpec[],
  options: unknown = {},
): Result<T['rules']> {
  const { min, max } = game.seats;
  if (seats.length < min || seats.length > max) return refused(refuse(null, 'seatCount', { min, max }));
  const parsed = parse(game.optionsSchema, options, 'badOptions');
  return parsed.ok ? game.resolve(parsed.value, seats) : parsed;
}

/** One game being played. It turns actions into log entries, and entries into state; it keeps no log itself. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly #stream: Stream;
  readonly #saved: Omit<Snapshot<T>, 'trail'>;
  readonly #trail: Trail<T>;
  readonly #fog: Fog<T> | null;
  #state: T['state'];
  #resigned: Seat[];

  /** Takes the snapshot for its own. */
  constructor(game: Game<T>, { seq, draws, controls, versions, decisions, trail }: Snapshot<T>, stream: Stream) {
    this.game = game;
    this.#stream = stream;
    this.#saved = { seq, draws, controls, versions, decisions };
    this.#trail = new Trail(game, trail);
    this.#state = this.#trail.stateAtEnd();
    this.#fog = game.fog?.covers(this.#state) ? game.fog : null;
    this.#resigned = seatsWhere(controls, ({ resigned }) => resigned);
  }

  /** A match with no entry yet: `start` it, or `absorb` its log. */
  static setUp<T extends GameTypes>(game: Game<T>, rules: T['rules'], seats: readonly SeatSpec[], stream: Stream) {
    const counters = () => new Array<number>(seats.length + 1).fill(0);
    const trail = { settled: game.setup(rules, seats.length), open: [] };
    const controls = seats.map(controlOf);
    return new Match(game, { seq: 0, draws: 0, controls, versions: counters(), decisions: counters(), trail }, stream);
  }

  /** With every secret in it. Read it; only the match changes it. */
  get state(): T['state'] {
    return this.#state;
  }

  get seq(): number {
    return this.#saved.seq;
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.#state);
  }

  get waitingFor(): Seat[] {
    return this.seq === 0 ? [] : this.game.waitingFor(this.#state);
  }

  /** The seats whose decision is left to a general. Everyone knows of them, unless there is fog. */
  get generals(): Seat[] | undefined {
    return this.game.generals?.(this.#state);
  }

  get deserted(): boolean {
    return isDeserted(this.#saved.controls, (seat) => this.game.inPlay(this.#state, seat)) && !this.outcome;
  }

  view(viewer: Viewer): T['view'] {
    return this.game.view(this.#state, viewer);
  }

  status(viewer: Viewer): Status {
    const { versions, decisions, controls } = this.#saved;
    const { outcome, generals } = this;
    const awaited = this.seq > 0 && this.#fog?.awaited(this.#state, viewer);
    return {
      version: versions[viewerIndex(viewer)]!,
      decision: decisions[viewerIndex(viewer)]!,
      waitingFor: awaited || this.waitingFor,
      over: outcome !== null,
      winners: outcome?.winners ?? [],
      ...(outcome && { placings: outcome.placings ?? winnersFirst(outcome.winners, controls.length) }),
      canUndo: viewer !== null && !controls[viewer]!.resigned && this.#trail.undoableBy(viewer).length > 0,
      controls: [...controls],
      deserted: this.deserted,
      ...(this.#fog && { fog: true }),
      ...(generals && { generals: awaited ? [] : generals }),
    };
  }

  /** The bot that should make the seat's pending decision, or null if its player should. */
  botFor(seat: Seat): BotLevel | null {
    const { bot, away } = this.#saved.controls[seat]!;
    if (away && this.deserted) return null;
    return bot ?? (this.game.delegated?.(this.#state, seat) ? STAND_IN : null);
  }

  /** The first seat that a bot must decide for. */
  get dueBot(): { seat: Seat; level: BotLevel } | undefined {
    for (const seat of this.waitingFor) {
      const level = this.botFor(seat);
      if (level) return { seat, level };
    }
    return undefined;
  }

  snapshot(): Snapshot<T> {
    const { controls, versions, decisions } = this.#saved;
    return {
      ...this.#saved,
      controls: [...controls],
      versions: [...versions],
      decisions: [...decisions],
      trail: this.#trail.save(),
    };
  }

  start(): Entry<T> {
    if (this.seq > 0) throw new Error('The match has already started.');
    return this.#write({ seat: null, action: { type: 'start' }, events: [], reach: 'final' }, (table) =>
      this.game.start(table),
    );
  }

  /** Plays an action that came from outside. A refused one changes nothing. */
  submit(seat: Seat, input: unknown, auto = false): Result<Entry<T>> {
    const schema = isMatchAction(input) ? matchActionSchema : this.game.actionSchema;
    const action = parse<T['action'] | MatchAction>(schema, input, 'badAction');
    return action.ok ? this.act(seat, action.value, auto) : action;
  }

  /** Like `submit`, for an action whose shape the compiler has checked. */
  act(seat: Seat, action: T['action'] | MatchAction, auto = false): Result<Entry<T>> {
    const refusal = this.#check(seat, action, auto);
    if (refusal) return refused(refusal);
    const entry: Entry<T> = { seat, action, events: [], reach: 'aside' };
    if (auto) entry.auto = true;
    if (!isMatchAction(action)) {
      if (this.#fog) entry.side = this.#fog.sideOf(this.#state, seat);
      return accepted(this.#write(entry, (table) => playInGame(this.game, this.#saved.controls, table, seat, action)));
    }

    const sitting = this.#sitting(seat);
    const event = matchEventOf(sitting, seat, action);
    entry.events.push(event);
    return accepted(this.#write(entry, (table) => playMatchEvent(sitting, table, event)));
  }

  /** Folds in an entry that is already in the log. No rule is consulted. */
  absorb(entry: Entry<T>): void {
    fold(this.game, this.#state, entry);
    this.#account(entry);
  }

  #check(seat: Seat, action: T['action'] | MatchAction, auto: boolean): Refusal | null {
    const control = this.#saved.controls[seat];
    if (!control) return refuse(null, 'noSuchSeat');
    if (this.seq === 0) return refuse(null, 'notStarted');
    if (this.outcome) return refuse(null, 'matchOver');
    if (control.resigned && (!auto || isMatchAction(action))) return refuse(null, 'resigned');
    if (isMatchAction(action)) return checkMatchAction(this.#sitting(seat), seat, action);
    const refusal = this.game.check(this.#state, seat, action);
    // Why a seat may not act could tell it of a battle that it does not see.
    const isBlind = refusal && this.#fog?.awaited(this.#state, seat) && !this.waitingFor.includes(seat);
    return isBlind ? refuse(null, 'notYourTurn') : refusal;
  }

  #sitting(seat: Seat): Sitting<T> {
    return { game: this.game, controls: this.#saved.controls, undoable: this.#trail.undoableBy(seat) };
  }

  #write(entry: Entry<T>, play: (table: Table<T>) => void): Entry<T> {
    const { game } = this;
    const state = this.#state;
    const rolls: number[] = [];
    const roll = (sides: number) => {
      const result = this.#stream(this.#saved.draws + rolls.length / 2, sides);
      rolls.push(sides, result);
      return result;
    };
    const emit = (event: T['event']) => {
      game.apply(state, event);
      entry.events.push(event);
      if (entry.reach !== 'final') entry.reach = farther(entry.reach, game.reach(event));
    };
    try {
      const table = { state, dice: { roll }, resigned: this.#resigned, emit };
      play(this.#fog?.over(table) ?? table);
    } catch (error) {
      // A fault in a rule must not leave half an action on the table.
      this.#state = this.#trail.stateAtEnd();
      throw error;
    }
    if (rolls.length > 0) entry.rolls = rolls;
    if (rolls.length > 0 || this.outcome) entry.reach = 'final';
    this.#account(entry);
    return entry;
  }

  #account(entry: Entry<T>): void {
    const { game } = this;
    const saved = this.#saved;
    saved.seq++;
    saved.draws += (entry.rolls?.length ?? 0) / 2;

    const undo = undoIn(entry);
    if (undo) {
      this.#trail.takeOut(undo.seat, undo.count);
      this.#state = this.#trail.stateAtEnd();
    } else this.#trail.extend(entry, this.#state);

    const first = entry.events[0];
    if (first && isMatchEvent(first)) {
      saved.controls[first.seat] = controlAfter(saved.controls[first.seat]!, first, entry.auto);
      this.#resigned = seatsWhere(saved.controls, ({ resigned }) => resigned);
    }

    const movesGame = undo !== null || entry.reach !== 'aside';
    for (let index = 0; index < saved.versions.length; index++) {
      if (!isShown(game, entry, index === 0 ? null : index - 1)) continue;
      saved.versions[index]!++;
      // A teammate's secret planning is seen, but changes nothing that the viewer is deciding.
      if (movesGame && !isOthersPlanning(entry, index - 1)) saved.decisions[index]!++;
    }
  }
}

const farther = (one: Reach, other: Reach): Reach =>
  one !== other && REACHES.indexOf(other) > REACHES.indexOf(one) ? other : one;

const isOthersPlanning = ({ reach, seat }: Entry, viewer: Seat): boolean => reach === 'own' && seat !== viewer;
