import type { Dice } from '../../core/dice.ts';
import type { Fleet } from './fleet.ts';
import { lossesOf, rollSide, valueOf, type DiceRules, type Losses } from './roll.ts';

interface Throw {
  values: number[];
  chance: number;
}

export interface RollResult extends Losses {
  chance: number;
}

/** Runs `roll` once for each way in which its dice can fall, like an odometer whose wheels it chooses as it goes. */
function everyFall(roll: (dice: Dice) => void, each: (chance: number) => void): void {
  const wheels: { sides: number; face: number }[] = [];
  do {
    let at = 0;
    roll({ roll: (sides) => (wheels[at++] ??= { sides, face: 1 }).face });
    each(wheels.reduce((chance, { sides }) => chance / sides, 1));
    while (wheels.length > 0 && wheels.at(-1)!.face++ === wheels.at(-1)!.sides) wheels.pop();
  } while (wheels.length > 0);
}

/** Each ship helps one die, so ships beyond the number of dice change nothing. */
export function usefulShips({ fighter, corvette, destroyer }: Fleet, dice: number): number {
  return (Math.min(fighter, dice) * 5 + Math.min(corvette, dice)) * 5 + Math.min(destroyer, dice);
}

/** How many values `usefulShips` can give, for up to four dice. */
export const SHIP_MIXES = 125;

/** The chances of one roll under one set of dice rules, worked out as they are asked for. */
export class RollOdds {
  readonly #rules: DiceRules;
  readonly #throws = new Map<number, Throw[]>();
  readonly #results = new Map<number, RollResult[]>();

  constructor(rules: DiceRules) {
    this.#rules = rules;
  }

  /** A roll that costs nobody anything is rolled again, so it is left out, and the other chances add up to 1. */
  results(attackDice: number, attackShips: Fleet, defenceDice: number, defenceShips: Fleet): RollResult[] {
    const key = sideKey(attackDice, attackShips) * 5 * SHIP_MIXES + sideKey(defenceDice, defenceShips);
    let results = this.#results.get(key);
    if (!results) {
      results = this.#pair(this.#throwsOf(attackDice, attackShips), this.#throwsOf(defenceDice, defenceShips));
      this.#results.set(key, results);
    }
    return results;
  }

  #pair(attacks: Throw[], defences: Throw[]): RollResult[] {
    const results: RollResult[] = [];
    let decisive = 0;
    for (const attack of attacks) {
      for (const defence of defences) {
        const { attacker, defender } = lossesOf(attack.values, defence.values, this.#rules);
        if (attacker + defender === 0) continue;
        const chance = attack.chance * defence.chance;
        decisive += chance;
        (results[attacker * 5 + defender] ??= { attacker, defender, chance: 0 }).chance += chance;
      }
    }
    return results.flatMap((result) => ({ ...result, chance: result.chance / decisive }));
  }

  #throwsOf(count: number, ships: Fleet): Throw[] {
    const known = this.#throws.get(sideKey(count, ships));
    if (known) return known;
    const throws = new Map<number, Throw>();
    let values: number[] = [];
    everyFall(
      (dice) => (values = rollSide(count, ships, this.#rules, dice).map(valueOf)),
      (chance) => {
        const key = values.reduce((digits, value) => digits * 16 + value, 0);
        if (throws.has(key)) throws.get(key)!.chance += chance;
        else throws.set(key, { values, chance });
      },
    );
    const all = [...throws.values()];
    this.#throws.set(sideKey(count, ships), all);
    return all;
  }
}

const sideKey = (dice: number, ships: Fleet): number => dice * SHIP_MIXES + usefulShips(ships, dice);
