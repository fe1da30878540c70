import { controlAfter, seatsWhere, STAND_IN, votersOnEnd, type Control } from './control.ts';
import { shareOf, type Entry, type MatchAction, type MatchEvent } from './entry.ts';
import type { Game, GameTypes, Table } from './game.ts';
import { refuse, type Refusal } from './refusal.ts';
import type { Seat } from './seat.ts';

/** What the actions common to all games need to know of a match. */
export interface Sitting<T extends GameTypes> {
  game: Game<T>;
  controls: readonly Control[];
  /** The entries that an undo by the acting seat would void. */
  undoable: readonly Entry<T>[];
}

export function checkMatchAction<T extends GameTypes>(
  { controls, undoable }: Sitting<T>,
  seat: Seat,
  action: MatchAction,
): Refusal | null {
  const { kind, bot } = controls[seat]!;
  if (kind === 'bot') return refuse(null, 'botSeat');
  if (action.type === 'undo' && undoable.length === 0) return refuse(null, 'nothingToUndo');
  if (action.type === 'takeBack' && bot === null) return refuse(null, 'notHandedOver');
  return null;
}

export function matchEventOf<T extends GameTypes>(sitting: Sitting<T>, seat: Seat, action: MatchAction): MatchEvent {
  switch (action.type) {
    case 'undo': {
      const { game, controls, undoable } = sitting;
      const viewers = [null, ...controls.keys()];
      const seen = viewers.map((viewer) => undoable.filter((entry) => shareOf(game, entry, viewer)).length);
      return { type: 'match/undone', seat, count: undoable.length, seen };
    }
    case 'resign':
      return { type: 'match/resigned', seat };
    case 'handOver':
      return { type: 'match/handedOver', seat, level: action.level ?? STAND_IN };
    case 'takeBack':
      return { type: 'match/takenBack', seat };
    case 'offerEnd':
      return { type: 'match/endOffered', seat, agree: action.agree };
  }
}

/** Lets the game answer a resignation, or an offer to end that all who have a say now share. */
export function playMatchEvent<T extends GameTypes>(sitting: Sitting<T>, table: Table<T>, event: MatchEvent): void {
  const { game } = sitting;
  if (event.type === 'match/undone') return;
  const controls = sitting.controls.with(event.seat, controlAfter(sitting.controls[event.seat]!, event));
  const now = { ...table, resigned: seatsWhere(controls, ({ resigned }) => resigned) };
  if (event.type === 'match/resigned') game.resign(now, event.seat);
  // A player who comes back has only come to play.
  if (event.type !== 'match/takenBack') endIfAgreed(game, controls, now);
}

function endIfAgreed<T extends GameTypes>(game: Game<T>, controls: readonly Control[], table: Table<T>): void {
  if (game.outcome(table.state)) return;
  const voters = votersOnEnd(controls, (seat) => game.inPlay(table.state, seat));
  if (voters.length > 0 && voters.every((seat) => controls[seat]!.offersEnd)) game.adjudicate(table);
}

/** Plays one of the game's own actions. It may put out the last player who would not agree to end. */
export function playInGame<T extends GameTypes>(
  game: Game<T>,
  controls: readonly Control[],
  table: Table<T>,
  seat: Seat,
  action: T['action'],
): void {
  if (!controls.some(({ offersEnd }) => offersEnd)) return game.play(table, seat, action);
  const voters = () => votersOnEnd(controls, (one) => game.inPlay(table.state, one)).join();
  const before = voters();
  game.play(table, seat, action);
  if (voters() !== before) endIfAgreed(game, controls, table);
}
