import type { Dice } from '../../core/dice.ts';
import {
  lifeOf,
  placed,
  warCards,
  type Battle,
  type BattleAction,
  type BattleEvent,
  type ChoicesOf,
  type Placement,
  type Side,
} from '../../games/warcards/index.ts';
import { winnerOf } from './evaluation.ts';
import { normalAnswer, type Manner } from './normal.ts';
import { lossFrom, expectedLoss } from './worth.ts';

export type Improve = (battle: Battle, side: Side, choices: ChoicesOf<'move'>, moves: Placement[]) => Placement[];

/**
 * A copy of a battle to play on, with two ways of quieting the cards. A draw belongs to the unit that makes it, so two
 * plans tried with one `seed` and `turn` meet the same luck, and nine turns of a seed give each attack each card once.
 * What luck is left is counted, for the evaluation to take off.
 */
export class Playout {
  readonly state: Battle;
  readonly dice: Dice = this;
  /** By side: the worth that it has kept beyond what the odds of the attacks on it would leave. */
  readonly luck = [0, 0];
  readonly #seed: number;
  readonly #turn: number;
  #steps = 0;
  #attacks = 0;
  #draws = 0;

  constructor(battle: Battle, seed: number, turn = 0) {
    this.state = warCards.clone(battle);
    this.#seed = seed + Math.floor(turn / battle.rules.deck.length);
    this.#turn = turn;
  }

  roll(sides: number): number {
    const unit = this.state.attacks[this.#attacks]?.unit ?? -1;
    const key = stir(stir(stir(stir(this.#seed) + this.#steps) + unit) + this.#draws++);
    // Each of 1, 4 and 7 walks through all nine cards, and draws that walk differently do not stay in step.
    const stride = 1 + 3 * ((key >>> 24) % 3);
    return 1 + (((key >>> 4) + this.#turn * stride * Math.ceil(sides / 9)) % sides);
  }

  emit(event: BattleEvent): void {
    const { state } = this;
    if (event.type === 'stepBegan') {
      this.#steps++;
      this.#attacks = this.#draws = 0;
    } else if (event.type === 'attacked') {
      const target = placed(state, event.target);
      if (target.hits < lifeOf(target.card)) {
        const expected = expectedLoss(state, event.column, placed(state, event.unit), target, event.means);
        this.luck[target.side]! += expected - lossFrom(event.effect, target);
      }
      if (!event.friendlyFire && state.attacks.length > 0) {
        this.#attacks++;
        this.#draws = 0;
      }
    }
    warCards.apply(state, event);
  }

  act(side: Side, action: BattleAction): this {
    warCards.play(this, side, action);
    return this;
  }

  /** Plays both sides to the end of a round, or of the battle. `normal` does, but for the moves that `improve` changes. */
  playThrough(round: number, manner: Manner = {}, improve?: Improve): this {
    const { state } = this;
    while (winnerOf(state) === undefined && (state.round < round || state.step !== 'ending')) {
      const side = warCards.waitingFor(state)[0]!;
      const choices = warCards.choices(state, side)!;
      const action = normalAnswer(state, side, choices, this, manner);
      if (improve && action.type === 'move')
        action.moves = improve(state, side, choices as ChoicesOf<'move'>, action.moves);
      this.act(side, action);
    }
    return this;
  }
}

function stir(word: number): number {
  word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  word = Math.imul(word ^ (word >>> 12), 0x297a2d39);
  return word ^ (word >>> 15);
}

export const seedFrom = (dice: Dice): number => dice.roll(2 ** 30);

/** About what a round of a playout costs, where one with 12 units a side costs 1. */
export function roundCost(battle: Battle): number {
  const units = battle.units.reduce((count, unit) => count + Number(unit.fate === 'fighting'), 0);
  return (8 + units + (units * units) / 72) / 40;
}
