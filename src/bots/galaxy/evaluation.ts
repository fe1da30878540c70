import type { Seat } from '../../core/seat.ts';
import { combined, type Fleet } from '../../games/galaxy/fleet.ts';
import { holdingsOf, planetCount } from '../../games/galaxy/holdings.ts';
import { incomeOf, reinforcementsOf } from '../../games/galaxy/income.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import { attacksUnderWay, type State } from '../../games/galaxy/state.ts';
import { isAlly, sidesAmong, teamOf } from '../../games/galaxy/teams.ts';
import learned from './learned.json' with { type: 'json' };
import { USUAL_PLANETS } from './survey.ts';

/** What is known of one player. More of each is better. They are in units that keep each near 1 in the middle of a game. */
export const FEATURES = [
  'logIncome',
  'planets',
  'bonus',
  'reinforcements',
  'capital',
  'logTroops',
  'troops',
  'frontTroops',
  'frontShips',
  'ships',
  'track',
  'mines',
  'credits',
  'cards',
  'emptyNearby',
  'toMove',
  'early',
] as const;

export type Weights = Record<(typeof FEATURES)[number], number>;

/** Ships beyond two of a type on one planet change few rolls. */
const helpful = ({ fighter, corvette, destroyer }: Fleet): number =>
  Math.min(2, fighter) / 2 + Math.min(2, corvette) + Math.min(2, destroyer) * 0.75;

/** It reads the open board, and so nothing that is being planned in secret. In the order of `FEATURES`. */
export function featuresOf(state: State, seat: Seat): number[] {
  const { rules, board } = state;
  const position = { ...positionOf(state, seat), board };
  const held = holdingsOf(position);
  const player = board.players[seat]!;
  let [frontTroops, frontShips, emptyNearby] = [0, 0, 0];
  for (const [planet, { owner, troops, ships }] of board.planets.entries()) {
    if (owner !== seat) continue;
    let [enemies, empty] = [0, 0];
    for (const next of position.chart.neighbours[planet]!) {
      const neighbour = board.planets[next]!.owner;
      if (neighbour === null) empty++;
      else if (!isAlly(rules, seat, neighbour)) enemies++;
    }
    emptyNearby += Math.min(empty, troops);
    if (enemies === 0) continue;
    frontTroops += troops - 1;
    frontShips += helpful(ships);
  }
  for (const attack of attacksUnderWay(board)) {
    if (attack.seat !== seat) continue;
    const { troops, ships } = combined(attack.contingents);
    frontTroops += troops;
    frontShips += helpful(ships);
  }

  const playing = board.order.filter((other) => !board.players[other]!.out);
  const waits =
    board.turn === null ? 0 : (playing.indexOf(seat) - playing.indexOf(board.turn) + playing.length) % playing.length;
  const size = board.planets.length / USUAL_PLANETS;
  return [
    Math.log(1 + incomeOf(held, rules) / 10_000),
    planetCount(held) / 10 / size,
    held.bonus / 20_000 / size,
    reinforcementsOf(held, rules) / 5 / size,
    Number(held.capital > 0),
    Math.log(1 + held.troops),
    held.troops / 20 / size,
    frontTroops / 10 / size,
    frontShips / 4 / size,
    Math.sqrt(held.ships / 4 / size),
    Math.sqrt(player.track.length / 4 / size),
    held.mining / 4 / size,
    Math.log(1 + player.credits / 30_000),
    player.cards / 3,
    emptyNearby / 5 / size,
    Number(board.turn === seat),
    1 - waits / playing.length,
  ];
}

/** Scores become chances that add up to 1. */
export function sharesOf(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** Each seat's chance of winning, which is its team's, by weights learned from self-play. */
export function chancesIn(state: State): number[] {
  const { players, ending } = state.board;
  const { rules } = state;
  const sharers = ending ? sidesAmong(rules, ending.winners).length : 0;
  if (ending) return players.map((_, seat) => (ending.winners.includes(seat) ? 1 / sharers : 0));
  const weights: Weights = learned.weights[rules.style];
  const scoreOf = (seat: Seat) =>
    featuresOf(state, seat).reduce((sum, value, i) => sum + value * weights[FEATURES[i]!], 0);
  const shares = sharesOf(players.map(({ out }, seat) => (out ? -Infinity : scoreOf(seat))));
  return shares.map((_, seat) => teamOf(rules, seat).reduce((sum, member) => sum + shares[member]!, 0));
}
