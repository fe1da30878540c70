import type { Seat } from '../../../core/seat.ts';
import { combined, plus, sizeOf, type Fleet, type Force } from '../../../games/galaxy/fleet.ts';
import { countPlanet, holdingsOf, planetCount } from '../../../games/galaxy/holdings.ts';
import { billsAfter } from '../../../games/galaxy/ledger.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import type { Position } from '../../../games/galaxy/position.ts';
import { attacksUnderWay, type Board, type Planet } from '../../../games/galaxy/state.ts';
import { isAlly, teamOf } from '../../../games/galaxy/teams.ts';
import { attackChance } from '../../../games/galaxy/warfare.ts';
import { Reading, type Network } from '../../network.ts';
import { billsOf } from '../economy.ts';
import { Claims } from './claims.ts';
import * as f from './figures.ts';
import { survivorsOf } from './survivors.ts';
import { planetsOfSide } from '../../../games/galaxy/standings.ts';

/** A force on its way into a planet. */
export interface Assault extends Force {
  readonly seat: Seat;
}

/** One way in which a planet may stand when the battles begin. */
export interface Case {
  chance: number;
  garrison: Planet;
  assault?: Assault | undefined;
}

/** What is kept of a planet for each side: how much of it the side holds, and its troops, ships and conquests there. */
const TALLY = 4;

/**
 * Rates boards near one position, for its seat. A battle still to be fought counts as its two ends, each by its exact
 * chance, so plans are told apart with no dice. Only the planets that change are read again.
 */
export class Judge {
  readonly reading: Reading;
  readonly #position: Position;
  readonly #sites: f.Site[];
  /** By seat: 0 for our side and 1 for theirs, and its share of that side. The stronger rivals count for more. */
  readonly #sideOf: number[];
  readonly #shareOf: number[];
  /** For ours and theirs: what turns the mean planets of a player into those of the leading team. */
  readonly #teamSizes: number[];
  readonly #claims: Claims;
  readonly #tallies: Float64Array;
  readonly #means: f.Means[];
  /** By side: the troops that are on no planet yet. */
  readonly #loose = [0, 0];
  readonly #garrisons: (Planet | undefined)[];
  readonly #assaults: (Assault | undefined)[];
  readonly #figures = new Float64Array(f.SHAPE.node);
  readonly #whole = new Float64Array(f.SHAPE.whole);
  #board: Board;

  constructor(network: Network, position: Position, phase = f.phaseOf(position)) {
    const { rules, chart, board, seat } = position;
    const { length } = board.planets;
    this.#position = position;
    this.#board = board;
    this.reading = new Reading(network, chart.neighbours, f.settingOf(position, phase), 2 / length);
    this.#sites = f.sitesOf(position);
    this.#sideOf = board.players.map((_, other) => (isAlly(rules, seat, other) ? 0 : 1));
    const held = board.players.map(({ out }): number => (out ? 0 : 1));
    for (const { owner } of board.planets) if (owner !== null) held[owner]!++;
    const { length: members } = teamOf(rules, seat);
    const rivals = held.reduce((sum, count, other) => sum + this.#sideOf[other]! * count ** 2, 1e-9);
    this.#shareOf = held.map((count, other) => (this.#sideOf[other] ? count ** 2 / rivals : 1 / members));
    this.#teamSizes = [members, rules.roundLimit ? this.#rivalsSize() : 1];
    this.#claims = new Claims(position, this.#sideOf, this.#shareOf);
    this.#tallies = new Float64Array(2 * TALLY * length);
    this.#means = [f.noMeans(members), f.noMeans(members)];
    this.#garrisons = new Array<undefined>(length);
    this.#assaults = new Array<undefined>(length);
  }

  #rivalsSize(): number {
    const { board } = this.#position;
    const rivals = [...board.players.keys()].filter((seat) => this.#sideOf[seat] === 1);
    const mean = board.planets.reduce(
      (sum, { owner }) => sum + (rivals.includes(owner!) ? this.#shareOf[owner!]! : 0),
      0,
    );
    return mean > 0 ? Math.max(...rivals.map((seat) => planetsOfSide(this.#position, seat))) / mean : 1;
  }

  /** Reads a board, with its attacks and `more`, and rates it. */
  rate(board: Board, more: readonly (Assault & { to: PlanetId })[] = []): number {
    const assaults = new Array<Assault | undefined>(board.planets.length);
    const resurges = board.players.some(({ surges }, seat) => surges !== this.#board.players[seat]!.surges);
    this.#board = board;
    this.#readPlayers();
    const forces = attacksUnderWay(board).map(({ seat, planet, contingents }) => ({
      seat,
      to: planet,
      ...combined(contingents),
    }));
    for (const force of [...forces, ...more]) {
      // Where several sides attack one planet, the first is played out, and the others only counted.
      if (assaults[force.to]) this.#loose[this.#sideOf[force.seat]!]! += this.#shareOf[force.seat]! * force.troops;
      else assaults[force.to] = force;
    }
    for (let planet = 0; planet < assaults.length; planet++) {
      const garrison = board.planets[planet]!;
      const same = garrison === this.#garrisons[planet] && assaults[planet] === this.#assaults[planet];
      if (!same || resurges) this.put(planet, garrison, assaults[planet]);
    }
    return this.logOdds();
  }

  #readPlayers(): void {
    const board = this.#board;
    const { rules, chart, warfare } = this.#position;
    this.#loose[0] = this.#loose[1] = 0;
    for (const means of this.#means) means.credits = means.cards = means.fighter = means.corvette = means.destroyer = 0;
    for (const [seat, player] of board.players.entries()) {
      const [side, share] = [this.#sideOf[seat]!, this.#shareOf[seat]!];
      const means = this.#means[side]!;
      const bills = billsAfter(player.step);
      const position = { rules, chart, board, seat, warfare };
      const due = bills.length > 0 ? billsOf(position, holdingsOf(position), bills) : 0;
      means.credits += share * (player.credits - due);
      means.cards += share * (player.cards + Number(player.earnedCard && player.step === 'combat'));
      for (const { ship } of player.track) means[ship] += share;
      this.#loose[side]! += share * (player.troopsTraded + (player.step === 'reinforce' ? player.troopsDue : 0));
    }
  }

  /** Changes one planet of the board that was read last. */
  put(planet: PlanetId, garrison: Planet, assault?: Assault): void {
    this.#clear(planet);
    this.#add(planet, 1, garrison, assault);
    this.#settle(planet);
    this.#garrisons[planet] = garrison;
    this.#assaults[planet] = assault;
  }

  /** The same, where the planet may turn out in several ways. */
  putEach(planet: PlanetId, cases: readonly Case[]): void {
    this.#clear(planet);
    for (const { chance, garrison, assault } of cases) this.#add(planet, chance, garrison, assault);
    this.#settle(planet);
    this.#garrisons[planet] = undefined;
  }

  #clear(planet: PlanetId): void {
    const figures = this.#figures;
    for (let at = 0; at < figures.length; at++) figures[at] = 0;
    this.#count(planet, -1);
    for (let at = 0; at < 2 * TALLY; at++) this.#tallies[2 * TALLY * planet + at] = 0;
    this.#claims.clear(planet);
  }

  #settle(planet: PlanetId): void {
    this.#count(planet, 1);
    this.#claims.count(planet, this.#means);
    this.reading.set(planet, this.#figures);
  }

  #add(planet: PlanetId, chance: number, garrison: Planet, assault?: Assault): void {
    const { owner, troops, ships } = garrison;
    if (!assault) {
      if (owner === null) this.#leaveEmpty(planet, chance);
      else this.#hold(planet, owner, chance, troops, ships);
    } else if (owner === null || isAlly(this.#position.rules, assault.seat, owner)) {
      this.#hold(planet, owner ?? assault.seat, chance, troops + assault.troops, plus(ships, assault.ships));
    } else this.#contest(planet, chance, garrison, assault);
  }

  #leaveEmpty(planet: PlanetId, chance: number): void {
    const { worth, beyond, depth } = this.#sites[planet]!;
    const figures = this.#figures;
    figures[f.EMPTY]! += chance;
    figures[f.EMPTY_WORTH]! += chance * worth;
    figures[f.EMPTY_BEYOND]! += chance * beyond;
    figures[f.EMPTY_SAFE]! += chance * depth;
  }

  #contest(planet: PlanetId, chance: number, garrison: Planet, assault: Assault): void {
    const { rules, seat } = this.#position;
    const odds = attackChance(this.#position, assault, planet, garrison);
    const conquest = chance * odds;
    const { attackers, defenders } = survivorsOf(assault, garrison, rules);
    this.#hold(planet, assault.seat, conquest, attackers, assault.ships);
    this.#hold(planet, garrison.owner!, chance - conquest, defenders, garrison.ships);
    const side = this.#sideOf[assault.seat]!;
    const { surges, earnedCard } = this.#board.players[assault.seat]!;
    if (!earnedCard) this.#tallies[(2 * planet + side) * TALLY + 3]! += this.#shareOf[assault.seat]! * conquest;
    const ours = conquest * (assault.seat === seat ? 1 : this.#sideOf[garrison.owner!] === 0 ? -1 : 0);
    const figures = this.#figures;
    figures[f.ASSAULT]! += ours;
    figures[f.DOUBT]! += 4 * conquest * (1 - odds);
    figures[f.SLAIN]! += ours * Math.min(3, (garrison.troops - 1) / 2 + sizeOf(garrison.ships) / 2);
    if (surges < rules.surgesPerTurn) figures[f.SURGE]! += ours * f.past((attackers - 1) / 3, 0);
  }

  #hold(planet: PlanetId, seat: Seat, chance: number, troops: number, ships: Fleet): void {
    const side = this.#sideOf[seat]!;
    const share = chance * this.#shareOf[seat]!;
    const stake = this.#claims.hold(planet, seat, chance);
    f.addGarrison(this.#figures, side * f.GARRISON, chance, troops, ships, this.#sites[planet]!, stake);
    if (side === 1) this.#figures[f.RIVALRY]! += share - chance;
    else if (seat !== this.#position.seat) this.#figures[f.TEAMMATE]! += chance;
    const at = (2 * planet + side) * TALLY;
    this.#tallies[at]! += share;
    this.#tallies[at + 1]! += share * troops;
    this.#tallies[at + 2]! += share * sizeOf(ships);
  }

  #count(planet: PlanetId, sign: number): void {
    const { type } = this.#sites[planet]!;
    const tallies = this.#tallies;
    for (let side = 0, at = 2 * TALLY * planet; side < 2; side++, at += TALLY) {
      if (tallies[at] === 0) continue;
      const means = this.#means[side]!;
      countPlanet(means, type, sign * tallies[at]!);
      means.troops += sign * tallies[at + 1]!;
      means.ships += sign * tallies[at + 2]!;
      means.conquests += sign * tallies[at + 3]!;
    }
  }

  /** The log of the odds that the seat's side wins. */
  logOdds(): number {
    const position = this.#position;
    for (let side = 0; side < 2; side++) {
      const means = this.#means[side]!;
      means.troops += this.#loose[side]!;
      f.writeSide(this.#whole, side, means, position);
      means.troops -= this.#loose[side]!;
    }
    const learned = this.reading.logOdds(this.#whole);
    if (!position.rules.roundLimit) return learned;
    // G27: as the last round comes, planets are all that count.
    const haste = 1 / (1 + Math.max(0, position.rules.roundLimit - this.#board.round)) ** 2;
    const planetsOf = (side: number) => this.#teamSizes[side]! * planetCount(this.#means[side]!);
    return (1 - 0.9 * haste) * learned + 0.5 * haste * (planetsOf(0) - planetsOf(1));
  }
}
