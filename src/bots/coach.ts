import type { Dice } from '../core/dice.ts';
import type { GameTypes } from '../core/game.ts';
import type { RefusalParams } from '../core/refusal.ts';
import type { Seat } from '../core/seat.ts';
import type { Thinking } from './bot.ts';

/** The master bot's action, and why. The reason is worded by `advice.CODE` in the game's catalogue. */
export interface Advice<T extends GameTypes = GameTypes> {
  action: T['action'];
  reason: { code: string; params: RefusalParams };
}

/** What a game's master bot can teach. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** Each seat's chance of winning, which is its team's, in any state after the opening. A draw is shared. */
  chances(state: T['state']): number[];
  advise(view: T['view'], seat: Seat, thinking: Thinking): Advice<T>;
  /** The name of the decision that the seat is in the middle of, if a review weighs it. It may take several actions. */
  weighs(state: T['state'], seat: Seat): string | null;
  /**
   * One guess at the seat's chance of winning if it plays `actions` from this view: secrets are imagined, dice are
   * rolled, and plain bots finish the decision and play on for a while. A review averages many.
   */
  tryOut(view: T['view'], seat: Seat, actions: readonly T['action'][], dice: Dice): number;
}
