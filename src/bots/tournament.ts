import type { Outcome } from '../core/game.ts';

/** What a tournament keeps of one game. */
export interface Played {
  /** Null for a game that was stopped unfinished. */
  outcome: Outcome | null;
  actions: number;
}

export interface Standings {
  games: number;
  finished: number;
  /** Shared wins count here, so that wins and draws add up to `finished`. */
  draws: number;
  winsByBot: number[];
  /** In order of play. */
  winsBySeat: number[];
  medianRounds: number | null;
  longestRounds: number | null;
  actions: number;
}

/** Which entrant has a seat in game number `index`: they rotate, so that each plays every seat as often. */
export const entrantAt = (seat: number, index: number, entrants: number): number => (seat + index) % entrants;

/** `results` are in the order of the games. */
export function standingsOf(results: readonly Played[], entrants: number): Standings {
  const winsByBot = new Array<number>(entrants).fill(0);
  const winsBySeat = [...winsByBot];
  const rounds: number[] = [];
  let draws = 0;
  for (const [index, { outcome }] of results.entries()) {
    if (!outcome) continue;
    rounds.push(outcome.rounds);
    const [winner, other] = outcome.winners;
    if (winner === undefined || other !== undefined) {
      draws++;
      continue;
    }
    winsByBot[entrantAt(winner, index, entrants)]!++;
    winsBySeat[outcome.order?.indexOf(winner) ?? winner]!++;
  }
  rounds.sort((a, b) => a - b);
  const middle = (rounds.length - 1) / 2;
  return {
    games: results.length,
    finished: rounds.length,
    draws,
    winsByBot,
    winsBySeat,
    medianRounds: rounds.length > 0 ? (rounds[Math.floor(middle)]! + rounds[Math.ceil(middle)]!) / 2 : null,
    longestRounds: rounds.at(-1) ?? null,
    actions: results.reduce((sum, { actions }) => sum + actions, 0),
  };
}

/** Wilson's 95% interval for a share. It stays within 0 and 1, and is honest about few games or a clean sweep. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
