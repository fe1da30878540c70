import type { Force } from './fleet.ts';
import { RollOdds, SHIP_MIXES, usefulShips, type RollResult } from './roll-odds.ts';
import { attackDiceFor, defenceDiceFor, type DiceRules } from './roll.ts';

/** Battles up to this size are answered from a table for each mix of ships; bots ask for thousands of them. */
const TABLE_TROOPS = 24;
const MAX_TABLES = 2000;
const MAX_RULESETS = 8;
const MAX_DICE = 4;

interface Memory {
  rolls: RollOdds;
  tables: Map<number, Float64Array>;
}

const byFigures = new Map<string, Memory>();
const byRules = new WeakMap<DiceRules, Memory>();

/** Matches with the same dice share what has been worked out. */
function memoryOf(rules: DiceRules): Memory {
  let memory = byRules.get(rules);
  if (memory) return memory;
  const { dice, ties, combat } = rules;
  const figures = JSON.stringify([dice, ties, combat]);
  memory = byFigures.get(figures) ?? { rolls: new RollOdds({ dice, ties, combat }), tables: new Map() };
  if (byFigures.size >= MAX_RULESETS) byFigures.clear();
  byFigures.set(figures, memory);
  byRules.set(rules, memory);
  return memory;
}

export const rollOddsOf = (rules: DiceRules): RollOdds => memoryOf(rules).rolls;

/**
 * Fills in the chance of conquest for each count of attackers (a row) and defenders, from the smallest battle up.
 * Rows are kept in a ring of `rows`: a roll never looks further back than its number of dice.
 */
function solve(attack: Force, defence: Force, stopAt: number, rules: DiceRules, rows: number): Float64Array {
  const rolls = rollOddsOf(rules);
  const width = defence.troops + 1;
  const chances = new Float64Array(rows * width);
  for (let attackers = 1; attackers <= attack.troops; attackers++) {
    const row = (attackers % rows) * width;
    chances[row] = 1;
    let results: RollResult[] = [];
    for (let defenders = 1; defenders < width; defenders++) {
      if (defenders <= MAX_DICE) {
        const defenceDice = defenceDiceFor(attackers, defenders, rules);
        results = rolls.results(attackDiceFor(attackers, rules), attack.ships, defenceDice, defence.ships);
      }
      let sum = 0;
      for (const { attacker, defender, chance } of results) {
        const left = attackers - attacker;
        if (defender === defenders) sum += chance;
        else if (left > stopAt) sum += chance * chances[(left % rows) * width + defenders - defender]!;
      }
      chances[row + defenders] = sum;
    }
  }
  return chances;
}

/** The exact chance that an attack takes the planet, if the defender holds and the attacker fights down to `stopAt`. */
export function conquestChance(attack: Force, defence: Force, rules: DiceRules, stopAt = 0): number {
  if (attack.troops === 0 || defence.troops === 0) return attack.troops > 0 ? 1 : 0;
  if (stopAt > 0 || attack.troops > TABLE_TROOPS || defence.troops > TABLE_TROOPS) {
    const rows = MAX_DICE + 1;
    const width = defence.troops + 1;
    return Math.min(1, solve(attack, defence, stopAt, rules, rows)[(attack.troops % rows) * width + defence.troops]!);
  }
  const { tables } = memoryOf(rules);
  const attackDice = attackDiceFor(MAX_DICE, rules);
  const defenceDice = defenceDiceFor(MAX_DICE, MAX_DICE, rules);
  const key = usefulShips(attack.ships, attackDice) * SHIP_MIXES + usefulShips(defence.ships, defenceDice);
  let table = tables.get(key);
  if (!table) {
    if (tables.size >= MAX_TABLES) tables.clear();
    const full = ({ ships }: Force) => ({ troops: TABLE_TROOPS, ships });
    tables.set(key, (table = solve(full(attack), full(defence), 0, rules, TABLE_TROOPS + 1)));
  }
  return Math.min(1, table[attack.troops * (TABLE_TROOPS + 1) + defence.troops]!);
}
