import type { Logger } from 'pino';
import { parse } from '../../core/parse.ts';
import { BOT_LEVELS, type BotLevel, type Seat } from '../../core/seat.ts';
import type { Hall } from '../matches/hall.ts';
import type { Held } from '../matches/load.ts';
import { seatOf } from '../matches/room.ts';
import { statusOf } from '../matches/summary.ts';
import type { Metrics } from '../metrics.ts';
import { orThrow, Refused } from '../refused.ts';
import { derive } from '../secrets.ts';
import type { Allowance } from './allowance.ts';
import type { Pool } from './pool.ts';
import type { Question } from './question.ts';

const HINTING: BotLevel = 'normal';

/** A question, and the decision that it is about. */
export interface Puzzle {
  id: string;
  decision: number;
  moves: number;
  question: Question;
}

/**
 * The seed counts the seat's own moves and nothing else, so a bot guesses alike after a restart, on another server,
 * and however other seats' secret moves fall between its own.
 */
export function puzzleFor({ head, setup, match }: Omit<Held, 'snapshotAt'>, seat: Seat, level: BotLevel): Puzzle {
  const moves = head.standing.moves[seat]!;
  const seed = derive(setup.salt, 16, 'guess', seat, moves);
  const question = { game: match.game.id, level, view: match.view(seat), seat, seed };
  return { id: head.id, decision: statusOf(head.standing, seat).decision, moves, question };
}

interface Parts {
  pool: Pool;
  allowance: Allowance;
  log: Logger;
  metrics: Metrics;
}

/** Gets an action out of the bots, even when one of them is at fault. */
export class Thinker {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Gives the bot's action to `use`. If the bot fails or overruns, or `use` refuses, a simpler bot is asked. */
  async solve<Value>(
    { id, question }: Puzzle,
    payer: string,
    use: (action: unknown) => Promise<Value>,
  ): Promise<Value> {
    const { pool, allowance, log, metrics } = this.#parts;
    const onSpent = (ms: number) => {
      allowance.spend(payer, ms);
      metrics.botSeconds.inc(ms / 1000);
    };
    for (const level of BOT_LEVELS.slice(0, BOT_LEVELS.indexOf(question.level) + 1).reverse()) {
      try {
        return await use(await pool.ask({ ...question, level }, onSpent));
      } catch (error) {
        const botsFault = !(error instanceof Refused) || ![404, 503].includes(error.status);
        if (pool.closed || !botsFault) throw error;
        metrics.botFaults.inc();
        log.error({ err: error, match: id, seat: question.seat, bot: level }, 'a bot failed');
      }
    }
    throw Refused.as('serverFault');
  }

  checkAllowance(address: string): void {
    const seconds = Math.ceil(this.#parts.allowance.waitMs(address) / 1000);
    if (seconds > 0) throw Refused.as('botsBusy', { seconds });
  }

  async hint(hall: Hall, id: string, token: string | undefined, address: string): Promise<{ action: unknown }> {
    this.checkAllowance(address);
    const { puzzle, game, state } = await hall.match(id).read((held) => {
      const { head, match } = held;
      const seat = seatOf(head.room, token);
      if (!head.room.hints) throw Refused.as('hintsOff');
      if (head.standing.over) throw Refused.as('matchOver');
      if (!match.waitingFor.includes(seat)) throw Refused.as(head.seq === 0 ? 'notStarted' : 'notYourTurn');
      return { puzzle: puzzleFor(held, seat, HINTING), game: match.game, state: match.game.clone(match.state) };
    });
    return this.solve(puzzle, address, (answer) => {
      const action = orThrow(parse(game.actionSchema, answer, 'badAction'));
      const refusal = game.check(state, puzzle.question.seat, action);
      if (refusal) throw new Refused(refusal, { game: game.id });
      return Promise.resolve({ action });
    });
  }
}
