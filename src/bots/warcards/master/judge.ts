import {
  ATTACKER,
  areaCount,
  depthOf,
  groundOf,
  has,
  isReserve,
  lifeOf,
  lineOf,
  SIDES,
  wallBonus,
  type Battle,
  type Side,
  type Unit,
} from '../../../games/warcards/index.ts';
import { Reading, type Network } from '../../network.ts';
import { distancesOf } from '../distance.ts';
import { winnerOf } from '../evaluation.ts';
import { quietOf } from '../features.ts';
import { isSiege } from '../siege.ts';
import { isShooter, ROUT, worthOf } from '../worth.ts';
import { ARMY, graphOf, HERE, hitsBy, PER_ARMY, PER_SIDE, ROUND_OVER, SHAPE, SUMS, type Moment } from './figures.ts';
import { coverOf } from '../cover.ts';

/** One side's unrouted units in an area. */
interface Body {
  units: Unit[];
  /** The least and the greatest defence among them, and the least among those that are engaged. */
  softest: number;
  hardest: number;
  inMelee: number;
}

/** Rates positions of one battle, at one moment of the round. Only the areas that change are read again. */
export class Judge {
  readonly reading: Reading;
  readonly #moment: Moment;
  /** By area, and by area and then side. */
  readonly #figures: Float64Array[];
  readonly #bodies: Body[];
  readonly #cover: number[];
  readonly #whole = new Float64Array(SHAPE.whole);
  /** What turns a unit's figures into shares of both armies. */
  #scale = 1;

  constructor(network: Network, battle: Battle, moment: Moment) {
    const { rules, units } = battle;
    const setting = [1, ...[0, 1, 2].map((each) => Number(each === moment))];
    setting.push(Math.min(2, Math.log(units.length / 24)), rules.stackLimit ? 1 / rules.stackLimit : 0);
    this.reading = new Reading(network, graphOf(battle), setting, 1 / 8);
    this.#moment = moment;
    this.#figures = groundOf(battle).map(() => new Float64Array(SHAPE.node));
    this.#cover = this.#figures.flatMap((_, area) => SIDES.map((side) => coverOf(battle, side, area)));
    this.#bodies = this.#cover.map(() => ({ units: [], softest: 0, hardest: 0, inMelee: 0 }));
  }

  /** The log of a side's odds. `luck` is what the cards have spared each side, and is taken off its strength. */
  logOdds(battle: Battle, side: Side, luck?: readonly number[]): number {
    const winner = winnerOf(battle);
    if (winner !== undefined) return winner === null ? 0 : winner === side ? Infinity : -Infinity;
    const whole = this.#whole;
    for (let at = 0; at < whole.length; at++) whole[at] = 0;
    const held = this.#muster(battle, luck);
    this.#survey(battle, held);
    for (let area = 0; area < this.#figures.length; area++) this.reading.set(area, this.#figures[area]!);
    return (side === ATTACKER ? 1 : -1) * this.reading.logOdds(whole);
  }

  /** Sums the units by area, and gives the areas of the field that each side holds. */
  #muster(battle: Battle, luck?: readonly number[]): number[][] {
    const { rules, units } = battle;
    const whole = this.#whole;
    for (let area = 0; area < areaCount(rules); area++) {
      const figures = this.#figures[area]!;
      for (let at = 0; at < 2 * PER_SIDE; at++) figures[at] = 0;
      figures[2 * PER_SIDE + (isReserve(rules, area) ? 0 : lineOf(rules, area))] = isReserve(rules, area) ? -1 : 1;
      this.#bodies[2 * area]!.units.length = this.#bodies[2 * area + 1]!.units.length = 0;
    }
    const actual = [1e-9, 1e-9];
    for (const unit of units)
      if (unit.area !== null) actual[unit.side]! += worthOf(unit) * (unit.routed ? 1 - ROUT : 1);
    const fair = actual.map((strength, side) => Math.max(1, strength - (luck?.[side] ?? 0)));
    const total = fair[0]! + fair[1]!;
    const held: number[][] = [[], []];
    for (const unit of units) {
      const { area, side, card, hits } = unit;
      if (area === null) continue;
      const scale = (4 * fair[side]!) / actual[side]! / total;
      const worth = scale * worthOf(unit);
      const figures = this.#figures[area]!;
      const at = side * PER_SIDE;
      if (unit.routed) {
        figures[at + HERE.routed]! += worth;
        continue;
      }
      figures[at + HERE.worth]! += worth;
      figures[at + HERE.bodies]! += 4 * scale;
      figures[at + HERE.armour]! += scale * (lifeOf(card) - hits) * card.defence;
      figures[at + HERE.melee]! += 2 * scale * (card.melee[hits] ?? 0);
      figures[at + HERE.missile]! += 2 * scale * (card.missile[hits] ?? 0);
      figures[at + HERE.charge]! += 2 * scale * (card.charge[hits] ?? 0);
      figures[at + HERE.spells]! += 4 * scale * unit.spells.length;
      if (has(unit, 'mounted')) figures[at + HERE.mounted]! += worth;
      if (has(unit, 'pikes')) figures[at + HERE.pikes]! += worth;
      if (isShooter(unit)) figures[at + HERE.shooters]! += worth;
      if (card.move > 1) figures[at + HERE.swift]! += worth;
      if (unit.engaged) figures[at + HERE.engaged]! += worth;
      const body = this.#bodies[2 * area + side]!;
      if (body.units.push(unit) === 1) {
        body.softest = body.inMelee = Infinity;
        body.hardest = 0;
        if (!isReserve(rules, area)) held[side]!.push(area);
      }
      body.softest = Math.min(body.softest, card.defence);
      body.hardest = Math.max(body.hardest, card.defence);
      if (unit.engaged) body.inMelee = Math.min(body.inMelee, card.defence);
    }
    const size = Math.sqrt(Math.min(total, 500) / 150);
    const quiet = quietOf(battle);
    let at = 2 * PER_ARMY;
    whole[at++] = (4 * size * (fair[0]! - fair[1]!)) / total;
    whole[at++] = size;
    whole[at++] = quiet;
    whole[at++] = quiet ** 4;
    whole[at++] = Math.min(2, battle.round / 15);
    if (isSiege(battle)) {
      const guns = units.filter((unit) => unit.side === ATTACKER && unit.area !== null && has(unit, 'siege'));
      whole[at++] = wallBonus(battle) / 2;
      whole[at] = Math.min(4, guns.length) / 2;
    }
    this.#scale = 4 / total;
    return held;
  }

  #survey(battle: Battle, held: number[][]): void {
    const { rules } = battle;
    const whole = this.#whole;
    const distances = distancesOf(battle);
    for (const side of SIDES) {
      const [at, army] = [side * PER_SIDE, side * PER_ARMY];
      let advanced = false;
      for (let area = 0; area < this.#figures.length; area++) {
        const figures = this.#figures[area]!;
        const worth = figures[at + HERE.worth]!;
        if (worth + figures[at + HERE.routed]! === 0) continue;
        for (let sum = 0; sum < SUMS; sum++) whole[army + sum]! += figures[at + sum]! / 2;
        if (isReserve(rules, area)) whole[army + SUMS + ARMY.inReserve]! += worth / 2;
      }
      for (const area of held[side]!) {
        const figures = this.#figures[area]!;
        const worth = figures[at + HERE.worth]!;
        let gap = 5;
        for (const other of held[1 - side]!) gap = Math.min(gap, distances[area]![other]!);
        advanced ||= depthOf(rules, side, area) > 0;
        figures[at + HERE.held] = 1;
        figures[at + HERE.shield] = Math.min(2, this.#bodies[2 * area + side]!.hardest / 3);
        figures[at + HERE.covered] = (worth * this.#cover[2 * area + side]!) / 2;
        whole[army + SUMS + ARMY.gap]! += (worth * Math.max(0, gap - 1)) / 4;
        whole[army + SUMS + ARMY.massed]! += (worth * worth) / 4;
      }
      if (!advanced) whole[army + SUMS + ARMY.yielding] = quietOf(battle) ** 4;
    }
    for (const side of SIDES) {
      for (const area of held[side]!) {
        for (const unit of this.#bodies[2 * area + side]!.units) this.#aim(unit, distances[area]!, held[1 - side]!);
      }
    }
  }

  /** Adds what a unit threatens to the enemy's areas, and its likely blows to the one that it would strike. */
  #aim(unit: Unit, steps: readonly number[], areas: readonly number[]): void {
    const { card, hits, engaged } = unit;
    const enemy = 1 - unit.side;
    const at = enemy * PER_SIDE;
    const scale = this.#scale;
    const [melee, missile, charge] = [card.melee[hits], card.missile[hits], card.charge[hits]];
    let [shot, shotAt, blow] = [0, 0, 0];
    for (const area of areas) {
      const figures = this.#figures[area]!;
      const { softest, hardest, inMelee } = this.#bodies[2 * area + enemy]!;
      const cover = this.#cover[2 * area + enemy]!;
      const away = steps[area]!;
      if (away <= (engaged ? 0 : card.move))
        figures[at + HERE.meleeInReach]! += 4 * scale * hitsBy(melee, hardest + cover);
      if (!engaged && away > 0 && away <= card.move)
        figures[at + HERE.chargeInReach]! += 4 * scale * hitsBy(charge, hardest + cover);
      const volley = hitsBy(missile, softest + cover);
      if (away <= (engaged ? 1 : card.move + 1)) figures[at + HERE.shotInReach]! += 4 * scale * volley;
      if (away <= 1 && volley > shot) [shot, shotAt] = [volley, area];
      if (away > 0 || (!engaged && isShooter(unit))) continue;
      const charges = unit.charging && this.#moment !== ROUND_OVER && figures[at + HERE.pikes] === 0;
      blow = hitsBy(charges ? (charge ?? melee) : melee, (inMelee === Infinity ? hardest : inMelee) + cover);
    }
    const hasMoved = unit.moved && this.#moment !== ROUND_OVER;
    if (blow > 0 || (engaged && hasMoved)) this.#strike(unit.area!, enemy, blow, false);
    if (shot > blow && !(engaged && hasMoved)) this.#strike(shotAt, enemy, shot - blow, true, hasMoved);
  }

  #strike(area: number, side: number, hits: number, shot: boolean, late = false): void {
    const much = 4 * this.#scale * hits;
    const figures = this.#figures[area]!;
    const at = side * PER_SIDE;
    // Once the defender has moved, nobody can step away.
    const sure = this.#moment === 1;
    figures[at + (sure ? HERE.struck : HERE.struckFirst)]! += much;
    if (shot && !late) figures[at + HERE.shot]! += much;
    this.#whole[side * PER_ARMY + SUMS + (sure ? ARMY.struck : ARMY.struckFirst)]! += much;
  }
}
