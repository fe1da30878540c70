import type { Dice } from '../../core/dice.ts';
import {
  areaAt,
  areasOfLine,
  columnOf,
  DEFENDER,
  groundOf,
  has,
  homeLine,
  lineOf,
  reserveOf,
  type Area,
  type Battle,
  type Feature,
  type Placement,
  type Side,
  type Unit,
} from '../../games/warcards/index.ts';
import { sitesFor } from '../../games/warcards/terrain.ts';
import { bestOf } from '../best.ts';
import { isShooter, worthOf } from './worth.ts';
import { coverOf } from './cover.ts';

const offCentre = ({ rules }: Battle, area: Area): number => Math.abs(columnOf(rules, area) - (rules.columns - 1) / 2);

/** Lays the defender's pieces one by one, each where `choose` says. A piece with no site left stays unused. */
export function layTerrain(battle: Battle, choose: (sites: Feature[]) => Feature): Feature[] {
  const features: Feature[] = [];
  for (const kind of battle.terrainToPlace) {
    const sites = sitesFor({ rules: battle.rules, terrain: [...battle.terrain, ...features] }, kind);
    if (sites.length > 0) features.push(choose(sites));
  }
  return features;
}

/** Cover goes under the defender's centre, obstacles across its front, and cliffs on its flanks. */
export function terrainPlan(battle: Battle): Feature[] {
  const { rules } = battle;
  const score = ({ kind, area, toward }: Feature): number => {
    const { walls, defence, missiles, impassable } = rules.terrainEffects[kind];
    const atHome = lineOf(rules, area) === homeLine(DEFENDER);
    const fits =
      toward === undefined ? atHome === walls + defence - missiles > 0 : !atHome && toward === area + rules.columns;
    return (fits ? 10 : 0) + (impassable ? 1 : -1) * offCentre(battle, area);
  };
  return layTerrain(battle, (sites) => bestOf(sites, score));
}

/** Units that fight together are worth more than the same units apart, so a wing is about this many. */
const WING = 5;

/** Pikes first, then other foot, horse and shooters: dealt round the wings, each gets a screen before its archers. */
const rankOf = (unit: Unit): number => (has(unit, 'pikes') ? 0 : isShooter(unit) ? 3 : has(unit, 'mounted') ? 2 : 1);

/** The areas of the side's line, the best first: cover, the centre and a way forward count, and a little chance. */
export function lineByAppeal(battle: Battle, side: Side, dice: Dice): Area[] {
  const { rules } = battle;
  const ground = groundOf(battle);
  const appeal = (area: Area): number => {
    const { exits } = ground[area]!;
    const ahead = areaAt(rules, 1, columnOf(rules, area));
    const wayOut = exits.find(({ to }) => to === ahead);
    return 2 * coverOf(battle, side, area) - offCentre(battle, area) - (wayOut ? 0 : 2) + dice.roll(9) / 10;
  };
  return areasOfLine(rules, homeLine(side))
    .map((area) => ({ area, appeal: appeal(area) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ area }) => area);
}

export function deploymentPlan(battle: Battle, side: Side, dice: Dice, wing = WING): Placement[] {
  const { rules } = battle;
  const army = battle.units
    .filter((unit) => unit.side === side)
    .sort((a, b) => rankOf(a) - rankOf(b) || worthOf(b) - worthOf(a));
  const limit = rules.stackLimit ?? Infinity;
  const wings = lineByAppeal(battle, side, dice).slice(0, Math.ceil(army.length / Math.min(wing, limit)));
  return army.map(({ id }, index) => ({
    unit: id,
    to: index < wings.length * limit ? wings[index % wings.length]! : reserveOf(rules, side),
  }));
}
