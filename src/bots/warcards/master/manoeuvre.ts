// Plans found by the network alone, with no card drawn. They are quick enough to be made inside a playout.
import { chance, pick, type Dice } from '../../../core/dice.ts';
import {
  enemyOf,
  homeLine,
  areasOfLine,
  warCards,
  type Battle,
  type BattleAction,
  type ChoicesOf,
  type Placement,
  type Side,
} from '../../../games/warcards/index.ts';
import { checkStacking } from '../../../games/warcards/stacking.ts';
import { bestOf } from '../../best.ts';
import type { Network } from '../../network.ts';
import { quietOf } from '../features.ts';
import { gapOf } from '../hard.ts';
import { drawUp, FORMATIONS } from '../styles.ts';
import { variedMoves } from '../variations.ts';
import { ROUND_OVER } from './figures.ts';
import { Judge } from './judge.ts';

/** The log odds that a search will give up at its start, to get out of a rut. */
const HEAT = 0.05;
/** Under a stack limit most changes do not fit. They cost little, so this many count as one trial. */
const REFUSALS = 4;

/** What a side gives up, in log odds, to be a step nearer the enemy. It grows with each quiet round, so that a battle is joined. */
export const urgeOf = (battle: Battle): number => 0.02 + 0.8 * quietOf(battle) ** 2;

/** A search for one side's moves, by simulated annealing on the network's rating of where they leave the units. */
export class Manoeuvre {
  readonly judge: Judge;
  readonly #battle: Battle;
  readonly #after: Battle;
  readonly #side: Side;
  readonly #choices: ChoicesOf<'move'>;
  readonly #movers: ChoicesOf<'move'>['units'] = [];
  readonly #bonus: (moves: readonly Placement[]) => number;

  /** A search adds `bonus` to each plan's merit. */
  constructor(
    judge: Judge,
    battle: Battle,
    side: Side,
    choices: ChoicesOf<'move'>,
    bonus: (moves: readonly Placement[]) => number = () => 0,
  ) {
    this.#bonus = bonus;
    this.judge = judge;
    this.#battle = battle;
    this.#after = warCards.clone(battle);
    this.#side = side;
    this.#choices = choices;
    for (const mover of choices.units) this.#movers[mover.unit] = mover;
  }

  logOdds(moves: readonly Placement[]): number {
    const { units } = this.#after;
    for (const { unit: id } of this.#choices.units) {
      const [unit, before] = [units[id]!, this.#battle.units[id]!];
      unit.area = before.area;
      unit.engaged = before.engaged;
      unit.moved = unit.charging = false;
    }
    for (const { unit: id, to } of moves) {
      const unit = units[id]!;
      const { engages, charges } = this.#movers[id]!.routes.find((route) => route.to === to)!;
      unit.area = to;
      unit.engaged = engages;
      unit.moved = true;
      unit.charging = charges;
    }
    return this.judge.logOdds(this.#after, this.#side);
  }

  merit(moves: readonly Placement[]): number {
    return this.logOdds(moves) - urgeOf(this.#battle) * gapOf(this.#after, this.#side) + this.#bonus(moves);
  }

  /** Starts from the best of `openers`. With a `whim`, in log odds, it ends on a plan about that far from its best. */
  anneal(openers: readonly Placement[][], trials: number, dice: Dice, whim = 0): Placement[] {
    let moves = bestOf(openers, (opener) => this.merit(opener));
    let merit = this.merit(moves);
    for (let left = trials, refused = 0; left > 0 && refused < REFUSALS * trials;) {
      const other = variedMoves(this.#battle, this.#choices, moves, dice);
      if (checkStacking(this.#battle, this.#side, other)) {
        refused++;
        continue;
      }
      const rated = this.merit(other);
      if (rated - merit >= (whim + HEAT * (left-- / trials) ** 2) * Math.log(chance(dice)))
        [moves, merit] = [other, rated];
    }
    return moves;
  }
}

/**
 * Takes the formation that best faces those that the enemy might take. Training tries some changes to it, to see other
 * ones.
 */
export function deploymentOf(network: Network, view: Battle, side: Side, trials: number, dice: Dice): BattleAction {
  const battle = warCards.clone(view);
  const judge = new Judge(network, battle, ROUND_OVER);
  const formationsOf = (owner: Side) => FORMATIONS.map((formation) => drawUp(view, owner, formation, dice));
  const enemies = formationsOf(enemyOf(side));
  const place = (placements: readonly Placement[]) => {
    for (const { unit, to } of placements) battle.units[unit]!.area = to;
  };
  const merit = (placements: readonly Placement[]) => {
    place(placements);
    return enemies.reduce((sum, enemy) => (place(enemy), sum + judge.logOdds(battle, side)), 0);
  };
  let placements = bestOf(formationsOf(side), merit);
  let best = merit(placements);
  for (let left = trials; left > 0; left--) {
    // One kind of unit, or all of them, leaves an area for another.
    const [leader, to] = [pick(placements, dice), pick(areasOfLine(view.rules, homeLine(side)), dice)];
    const kindOf = ({ unit }: Placement) => view.units[unit]!.card.kind;
    const whole = dice.roll(3) === 1;
    const follows = (one: Placement) => one.to === leader.to && (whole || kindOf(one) === kindOf(leader));
    const other = placements.map((one) => (follows(one) ? { unit: one.unit, to } : one));
    const rated = checkStacking(view, side, other) ? -Infinity : merit(other);
    if (rated > best) [placements, best] = [other, rated];
  }
  return { type: 'deploy', placements, confirm: true };
}
