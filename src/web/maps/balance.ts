import { botSeats, playBout } from '../../bots/arena.ts';
import { galaxyBots } from '../../bots/galaxy/bots.ts';
import { resolveRules } from '../../core/match.ts';
import { galaxy } from '../../games/galaxy/galaxy.ts';
import { chartOf, type GalaxyMap } from '../../games/galaxy/map.ts';
import type { Balance } from './verdict.ts';

/** A map on which nobody can win must not keep the test waiting. The leader then wins, as at any round limit. */
const ROUND_LIMIT = 150;

/** Plays game after game between normal bots on a map that seats them, and gives the count after each. */
export function* trials(map: GalaxyMap, players: number): Generator<Balance, never> {
  const levels = new Array<'normal'>(players).fill('normal');
  const resolved = resolveRules(galaxy, botSeats(levels), { map, roundLimit: ROUND_LIMIT });
  if (!resolved.ok) throw new Error(`The map cannot be played: ${resolved.refusal.code}.`);
  const starts = chartOf(map).capitals.map((capital) => ({ capital, games: 0, wins: 0 }));
  for (let games = 1, rounds = 0; ; games++) {
    let homes: number[] | undefined;
    const { outcome, state } = playBout({
      ...{ game: galaxy, bots: galaxyBots, rules: resolved.value, levels, seed: `balance/${games}` },
      onEntry(_, { board }) {
        homes ??= levels.map((_, seat) => board.planets.findIndex(({ owner }) => owner === seat));
      },
    });
    homes!.forEach((home, seat) => {
      const start = starts.find(({ capital }) => capital === home)!;
      start.games++;
      if (outcome?.winners.includes(seat)) start.wins += 1 / outcome.winners.length;
    });
    rounds += state.board.round;
    yield { players, games, rounds, starts: starts.map((start) => ({ ...start })) };
  }
}
