import type { z } from 'zod';
import type { Dice } from './dice.ts';
import type { Fog } from './fog.ts';
import type { Refusal, Result } from './refusal.ts';
import type { Seat, SeatSpec, Viewer } from './seat.ts';

export interface Tagged {
  readonly type: string;
}

/** The types of one game. All are plain data that survives JSON: no undefined, Infinity, Map or class. */
export interface GameTypes {
  options: unknown;
  rules: unknown;
  state: unknown;
  view: unknown;
  action: Tagged;
  event: Tagged;
  choices: unknown;
}

/** What a rule plays on. `emit` applies the event at once, so the next line sees its effect. */
export interface Table<T extends GameTypes> {
  readonly state: T['state'];
  readonly dice: Dice;
  /** The seats that have resigned, and so cannot win, though a bot may play on in them. */
  readonly resigned?: readonly Seat[];
  emit(event: T['event']): void;
}

/**
 * How an event bears on undo. An action has the farthest reach among its events, and `final` if it drew chance.
 * - `aside`: a setting, such as standing orders. It is not undone, and blocks nobody's undo.
 * - `own`: secret planning beside other seats. Its seat can undo it, and it blocks nobody's undo.
 * - `table`: an open move. Its seat can undo it until another seat makes one.
 * - `final`: it reveals a secret, opens secret planning or ends the game. Nothing before it can be undone.
 */
export const REACHES = ['aside', 'own', 'table', 'final'] as const;
export type Reach = (typeof REACHES)[number];

export interface Outcome {
  /** Empty for a draw; several seats share a win. */
  winners: Seat[];
  /** Every seat, the best first, with equals together. If left out, the winners come before all the others. */
  placings?: Seat[][];
  rounds: number;
  /** The seats in order of play, where chance sets it. */
  order?: readonly Seat[];
}

/** What hung on one draw. Whatever `seat` gains, `against` loses. */
export interface Stake {
  seat: Seat;
  against: Seat;
  gain: number;
  /** Each gain that the draw could have brought. */
  odds: { gain: number; chance: number }[];
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Rises whenever the same actions and dice could give other events than in the last release. */
  readonly revision: number;
  readonly seats: { readonly min: number; readonly max: number };
  /** Every option has a default, so `{}` passes. */
  readonly optionsSchema: z.ZodType<T['options']>;
  readonly rulesSchema: z.ZodType<T['rules']>;
  readonly actionSchema: z.ZodType<T['action']>;

  /** The whole ruleset, map or armies included, so that a record needs nothing else. */
  resolve(options: T['options'], seats: readonly SeatSpec[]): Result<T['rules']>;
  /** Brings a ruleset that an earlier revision stored up to the shape that `rulesSchema` asks for. */
  migrateRules?(rules: unknown, revision: number): unknown;
  /** The table before any chance is drawn. */
  setup(rules: T['rules'], seats: number): T['state'];
  /** Plays the opening, up to the first decision. */
  start(table: Table<T>): void;

  /** The seats that must decide, in rising order. Empty only once the game is over. */
  waitingFor(state: T['state']): Seat[];
  /** What a seat can do now, or null when it is not asked. */
  choices(state: T['state'], seat: Seat): T['choices'] | null;
  /** The one source of legality, for an action that has passed `actionSchema`. It reads no other seat's secret. */
  check(state: T['state'], seat: Seat, action: T['action']): Refusal | null;
  /** Plays a checked action, then every step that asks nobody. */
  play(table: Table<T>, seat: Seat, action: T['action']): void;
  /** The only writer of state. It computes no rule, and never changes the event or anything taken from one. */
  apply(state: T['state'], event: T['event']): void;
  clone(state: T['state']): T['state'];
  reach(event: T['event']): Reach;
  outcome(state: T['state']): Outcome | null;
  /** For the event of a draw in combat, given the state just before it. A match's luck is the sum of these. */
  stakeIn(state: T['state'], event: T['event']): Stake | null;

  /** Ends the game if the rules say so; if not, the match gives the seat to a bot. `table.resigned` has the seat. */
  resign(table: Table<T>, seat: Seat): void;
  /** Ends the game now and judges it as it stands, because the players agreed to. */
  adjudicate(table: Table<T>): void;
  /** False for a seat that is out of a game that goes on. */
  inPlay(state: T['state'], seat: Seat): boolean;
  /** True when the seat's standing orders leave its pending decision to a bot. */
  delegated?(state: T['state'], seat: Seat): boolean;
  /** The seats that have done so openly, for a while, so that everyone knows their players are not asked. */
  generals?(state: T['state']): Seat[];
  /** The orders by which a seat takes back every decision that its standing orders would make. */
  readonly ownCommand?: readonly T['action'][];

  /** Lists what the viewer may see. Later changes to the state do not change the view. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** The viewer's share of an event, or null if the viewer must not learn that it happened. */
  show(event: T['event'], viewer: Viewer): T['event'] | null;
  /** Brings a view up to date, in place, with an event that `show` gave to the same viewer. */
  follow(view: T['view'], event: T['event']): void;
  /** A state that fits the view, with its secrets guessed. It shares nothing mutable with the view. */
  imagine(view: T['view'], dice: Dice): T['state'];
  readonly fog?: Fog<T>;
  /** For a game with teams, or whose order of play is left to chance: what a season needs to share both out. */
  readonly seating?: {
    /** The options under which seat 0 plays first. */
    readonly inOrder: object;
    /** Those for so many teams, or for none. */
    inTeams(this: void, teams: number | null, seats: number): object;
    teamsIn(this: void, state: T['state']): Seat[][] | undefined;
  };
}

/** Keeps no log: the table for search, forecasts and tests. */
export function tableOf<T extends GameTypes>(
  game: Game<T> | Pick<Game<T>, 'apply'>,
  state: T['state'],
  dice: Dice,
): Table<T> {
  return { state, dice, emit: (event) => game.apply(state, event) };
}
