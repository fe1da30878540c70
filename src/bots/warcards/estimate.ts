import type { BotLevel } from '../../core/seat.ts';
import { isLost, SIDES, warCards, type Rules, type Side, type WarCards } from '../../games/warcards/index.ts';
import { playBout } from '../arena.ts';
import { intervalOf } from '../tournament.ts';
import { warCardsBots } from './index.ts';

/** Sums over the battles fought so far. It is plain data, so a worker can hand it on. */
export interface Tally {
  runs: number;
  attackerWins: number;
  defenderWins: number;
  draws: number;
  rounds: number;
  /** By unit id: how often it was destroyed or captured, and the new hits that it carried away when it was not. */
  lost: number[];
  hits: number[];
}

export function emptyTally({ armies }: Rules): Tally {
  const zeros = () => armies.flatMap(({ cards }) => cards.map(() => 0));
  return { runs: 0, attackerWins: 0, defenderWins: 0, draws: 0, rounds: 0, lost: zeros(), hits: zeros() };
}

/** Fights `runs` more battles. Each has its own seed, so any slicing of a total gives the same tally. */
export function fightMore(before: Tally, rules: Rules, seed: string, runs: number, level: BotLevel = 'normal'): Tally {
  const tally = { ...before, lost: [...before.lost], hits: [...before.hits] };
  for (; tally.runs < before.runs + runs; tally.runs++) {
    const bout = { game: warCards, bots: warCardsBots, rules, levels: [level, level], seed: `${seed}/${tally.runs}` };
    const { ending, round, units } = playBout<WarCards>(bout).state;
    const winner = ending?.winner ?? null;
    tally[winner === null ? 'draws' : winner === 0 ? 'attackerWins' : 'defenderWins']++;
    tally.rounds += round;
    for (const unit of units) {
      if (isLost(unit)) tally.lost[unit.id]!++;
      else tally.hits[unit.id]! += Math.max(0, unit.hits - unit.card.hits);
    }
  }
  return tally;
}

/** A share of the battles, from 0 to 1. The true chance lies within `margin` of it, 19 times in 20. */
export interface Chance {
  chance: number;
  margin: number;
}

/** The margin reaches the farther end of the interval, which is lopsided near 0 and 1. */
function chanceOf(count: number, runs: number): Chance {
  const chance = count / runs;
  const [low, high] = intervalOf(count, runs);
  return { chance, margin: Math.max(chance - low, high - chance) };
}

/** Averages a battle, for the units of one name. */
export interface ExpectedLoss {
  kind: string | null;
  name: string | null;
  count: number;
  lost: number;
  /** New hits on those that survive. */
  hits: number;
}

export interface Estimate {
  runs: number;
  attacker: Chance;
  defender: Chance;
  draw: Chance;
  meanRounds: number;
  /** By side. */
  losses: { lost: number; pointsLost: number; units: ExpectedLoss[] }[];
}

function lossesOf(tally: Tally, { armies }: Rules, side: Side): Estimate['losses'][number] {
  const losses = { lost: 0, pointsLost: 0, units: [] as ExpectedLoss[] };
  const firstId = side === 0 ? 0 : armies[0].cards.length;
  for (const [index, { kind, name, cost }] of armies[side].cards.entries()) {
    let line = losses.units.find((known) => known.kind === kind && known.name === name);
    if (!line) losses.units.push((line = { kind, name, count: 0, lost: 0, hits: 0 }));
    const lost = tally.lost[firstId + index]! / tally.runs;
    line.count++;
    line.lost += lost;
    line.hits += tally.hits[firstId + index]! / tally.runs;
    losses.lost += lost;
    losses.pointsLost += lost * cost;
  }
  return losses;
}

/** Who wins, and at what cost, by a tally of at least one battle. */
export function estimateOf(tally: Tally, rules: Rules): Estimate {
  const { runs } = tally;
  return {
    runs,
    attacker: chanceOf(tally.attackerWins, runs),
    defender: chanceOf(tally.defenderWins, runs),
    draw: chanceOf(tally.draws, runs),
    meanRounds: tally.rounds / runs,
    losses: SIDES.map((side) => lossesOf(tally, rules, side)),
  };
}
