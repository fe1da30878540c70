import { controlAfter, STAND_IN, type Control } from './control.ts';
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

/** Lets the game answer a resignation, or an offer to end that every human now shares. */
export function playMatchEvent<T extends GameTypes>(sitting: Sitting<T>, table: Table<T>, event: MatchEvent): void {
  const { game } = sitting;
  if (event.type === 'match/resigned') game.resign(table, event.seat);
  else if (event.type !== 'match/endOffered') return;
  if (game.outcome(table.state)) return;

  const controls = sitting.controls.with(event.seat, controlAfter(sitting.controls[event.seat]!, event));
  const humans = [...controls.keys()].filter((seat) => controls[seat]!.kind === 'human' && !controls[seat]!.resigned);
  const playing = humans.filter((seat) => game.inPlay(table.state, seat));
  // Once every human is out, they may still stop the bots.
  const voters = playing.length > 0 ? playing : humans;
  if (voters.length > 0 && voters.every((seat) => controls[seat]!.offersEnd)) game.adjudicate(table);
}
