import type { MatchEvent } from './entry.ts';
import type { BotLevel, SeatSpec } from './seat.ts';

/** Who plays a seat now. Everyone may see it. */
export interface Control {
  readonly kind: SeatSpec['kind'];
  /** The bot that plays the seat, if one does. */
  readonly bot: BotLevel | null;
  readonly resigned: boolean;
  readonly offersEnd: boolean;
}

/** The bot that stands in for a player who names none. */
export const STAND_IN: BotLevel = 'normal';

export function controlOf(spec: SeatSpec): Control {
  return { kind: spec.kind, bot: spec.kind === 'bot' ? spec.level : null, resigned: false, offersEnd: false };
}

export function controlAfter(control: Control, event: MatchEvent): Control {
  switch (event.type) {
    case 'match/handedOver':
      return { ...control, bot: event.level };
    case 'match/takenBack':
      return { ...control, bot: null };
    case 'match/resigned':
      return { ...control, resigned: true, offersEnd: false, bot: control.bot ?? STAND_IN };
    case 'match/endOffered':
      return { ...control, offersEnd: event.agree };
    case 'match/undone':
      return control;
  }
}
