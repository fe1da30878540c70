import type { Tagged } from '../../core/game.ts';
import type { Viewer } from '../../core/seat.ts';
import { Connection } from '../match/connection.ts';
import { storedSpeed } from '../match/speed.ts';
import { statusOf } from '../online/room.ts';
import { Reel } from './reel.ts';
import type { Review } from './review.ts';

const LOG_LINES = 300;

/** Shows a reel through a connection that is never opened, so that a game's screen needs no second source. */
export class Projector {
  readonly connection: Connection;
  readonly reel: Reel;
  readonly eyes: Viewer;
  readonly #review: Review;

  constructor(review: Review, eyes: Viewer, entry: number) {
    this.#review = review;
    this.eyes = eyes;
    this.reel = new Reel(review.game, review.record, eyes);
    this.connection = new Connection({ id: '', tokens: {}, record: review.record }, eyes, review.screen);
    this.connection.playback.setSpeed(storedSpeed().factor);
    this.jumpTo(this.reel.frameAfter(entry));
  }

  jumpTo(frame: number, page = this.reel.frame(frame)): void {
    this.connection.playback.reset(page, this.reel.lines.slice(Math.max(0, frame + 1 - LOG_LINES), frame + 1));
  }

  playTo(frame: number): void {
    this.connection.playback.add({ line: this.reel.lines[frame], status: statusOf(this.reel.frame(frame)) });
  }

  /** The board as `actions` would leave it, had they been played in place of `entry` and not yet confirmed. */
  sketch(entry: number, actions: readonly Tagged[]): void {
    const frame = this.reel.frameAfter(entry - 1);
    this.jumpTo(frame, this.reel.frame(frame, this.#review.screen.unconfirmed(actions)));
  }
}
