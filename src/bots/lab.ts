import type { GameTypes } from '../core/game.ts';
import type { Seat } from '../core/seat.ts';

/** What a simulation can read off a game, beside who won. */
export interface Gauges<T extends GameTypes = GameTypes> {
  round(state: T['state']): number;
  /** Where the seat starts, or with what, read just after the opening. */
  origin(state: T['state'], seat: Seat): string;
  /** Figures to plot over time, by their titles. */
  measures(state: T['state'], seat: Seat): Record<string, number>;
}

/** One game's readings, by seat. `rounds` has one reading for the start of each round. */
export interface Readings {
  origins: string[];
  rounds: Record<string, number>[][];
}

/** Call it with the state after each entry. */
export function read<T extends GameTypes>(
  gauges: Gauges<T>,
  state: T['state'],
  seats: Seat[],
  readings: Readings,
): void {
  if (readings.origins.length === 0) readings.origins = seats.map((seat) => gauges.origin(state, seat));
  while (readings.rounds.length < gauges.round(state))
    readings.rounds.push(seats.map((seat) => gauges.measures(state, seat)));
}

export interface Tally {
  starts: number;
  wins: number;
}

/** Sums, so that batches played apart add up. `count` is the games that were still going in that round. */
export interface Trend {
  winner: number;
  others: number;
  count: number;
}

/** The readings of many decided games. */
export interface Findings {
  origins: [origin: string, tally: Tally][];
  trends: Record<string, Trend[]>;
}

export const noFindings = (): Findings => ({ origins: [], trends: {} });

export function findingsOf({ origins, rounds }: Readings, winner: Seat): Findings {
  const trendOf = (measure: string) =>
    rounds.map((seats): Trend => {
      const total = seats.reduce((sum, reading) => sum + reading[measure]!, 0);
      return { winner: seats[winner]![measure]!, others: total - seats[winner]![measure]!, count: 1 };
    });
  return {
    origins: origins.map((origin, seat) => [origin, { starts: 1, wins: Number(seat === winner) }]),
    trends: Object.fromEntries(Object.keys(rounds[0]?.[0] ?? {}).map((measure) => [measure, trendOf(measure)])),
  };
}

/** Adds `more` into `findings`. */
export function gather(findings: Findings, more: Findings): Findings {
  for (const [origin, { starts, wins }] of more.origins) {
    const known = findings.origins.find(([name]) => name === origin)?.[1];
    if (known) Object.assign(known, { starts: known.starts + starts, wins: known.wins + wins });
    else findings.origins.push([origin, { starts, wins }]);
  }
  for (const [measure, trend] of Object.entries(more.trends)) {
    const sums = (findings.trends[measure] ??= []);
    for (const [round, { winner, others, count }] of trend.entries()) {
      const sum = sums[round] ?? { winner: 0, others: 0, count: 0 };
      sums[round] = { winner: sum.winner + winner, others: sum.others + others, count: sum.count + count };
    }
  }
  findings.origins.sort(([a], [b]) => (a < b ? -1 : 1));
  return findings;
}
