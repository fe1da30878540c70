// G36: what a side sees of the board.
import { canonical } from '../../core/canonical.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import { isAtTheMark } from './ending.ts';
import type { Sighted } from './events.ts';
import { combined, SHIP_TYPES } from './fleet.ts';
import { chartOf, type PlanetId } from './map.ts';
import { attacksUnderWay, boardSeenBy, type Attack, type Planet, type Sight, type State } from './state.ts';

export const sightOf = ({ sights }: State, viewer: Viewer): Sight | undefined =>
  sights?.find(({ viewers }) => viewers.includes(viewer));

export type Sees = (planet: PlanetId) => boolean;

/** As it stood after the last event. */
export const seenBy =
  ({ board }: Sight): Sees =>
  (planet) =>
    !board.planets[planet]!.hidden;

/** A side's planets, those one lane away, and those that its forces are on their way to. */
function inSightOf({ rules, board }: State, { viewers }: Sight): Sees {
  const { neighbours } = chartOf(rules.map);
  const seen = new Uint8Array(board.planets.length);
  for (const [planet, { owner }] of board.planets.entries()) {
    if (owner === null || !viewers.includes(owner)) continue;
    seen[planet] = 1;
    for (const next of neighbours[planet]!) seen[next] = 1;
  }
  for (const { seat, planet } of attacksUnderWay(board)) {
    if (viewers.includes(seat)) seen[planet] = 1;
  }
  return (planet) => seen[planet] === 1;
}

/** Another side's attack that comes in any part out of the fog is one force, whose origin is given as its target. */
export function attackAsSeen(attack: Attack, { viewers }: Sight, sees: Sees): Attack {
  if (viewers.includes(attack.seat) || attack.contingents.every(({ from }) => sees(from))) return attack;
  const { troops, ships } = combined(attack.contingents);
  return { ...attack, contingents: [{ from: attack.planet, troops, ships }], expected: null };
}

const looksAs = (known: Planet, planet: Planet): boolean =>
  !known.hidden &&
  known.owner === planet.owner &&
  known.troops === planet.troops &&
  SHIP_TYPES.every(
    (ship) => known.ships[ship] === planet.ships[ship] && known.grounded[ship] === planet.grounded[ship],
  );

function planetNews({ board }: State, sight: Sight, sees: Sees, among: Iterable<PlanetId>): Sighted['planets'] {
  const news: Sighted['planets'] = [];
  for (const id of among) {
    const [known, planet] = [sight.board.planets[id]!, board.planets[id]!];
    if (!sees(id) && !known.hidden) news.push([id, { ...known, hidden: true, seenIn: board.round }]);
    else if (sees(id) && !looksAs(known, planet)) news.push([id, planet]);
  }
  return news;
}

/** What a side has yet to learn of these planets, while its sight stays as it is. */
export function newsOf(state: State, sight: Sight, changed: readonly PlanetId[]): Sighted | null {
  const planets = planetNews(state, sight, seenBy(sight), changed);
  return planets.length > 0 ? { type: 'sighted', planets } : null;
}

/** What it has yet to learn of the whole board, when its sight may have moved. */
export function survey(state: State, sight: Sight): Sighted | null {
  const { rules, board } = state;
  const sees = inSightOf(state, sight);
  const asSeen = (attack: Attack) => attackAsSeen(attack, sight, sees);
  const { battle } = board;
  const due = {
    attacks: board.attacks.filter(({ planet }) => sees(planet)).map(asSeen),
    battle: battle && sees(battle.attack.planet) ? { ...battle, attack: asSeen(battle.attack) } : null,
    // G33 warns everyone, fog or not.
    atTheMark: [...board.players.keys()].filter(
      (seat) => (rules.victory === 'dominion' || sight.viewers.includes(seat)) && isAtTheMark(state, seat),
    ),
  };
  const rest = Object.entries(due).filter(
    ([part, now]) => canonical(now) !== canonical(sight.board[part as keyof typeof due]),
  );
  const planets = planetNews(state, sight, sees, board.planets.keys());
  if (rest.length > 0) return { type: 'sighted', planets, rest: Object.fromEntries(rest) };
  return planets.length > 0 ? { type: 'sighted', planets } : null;
}

/** The end shows all that a game without fog would. */
export function everything({ board }: State, { viewers }: Sight): Sighted {
  const seats = viewers.filter((viewer) => viewer !== null);
  const { planets, ...rest } = boardSeenBy(board, seats);
  return { type: 'sighted', planets: [...planets.entries()], rest };
}

/** Whether a view keeps from its viewer all of a player but that he is still in. */
export const isBehindFog = ({ rules, board }: Pick<State, 'rules' | 'board'>, seat: Seat): boolean =>
  rules.fog === true && board.ending === null && board.players[seat]!.hand === null;
