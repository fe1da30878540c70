import type { Tagged } from '../../core/game.ts';
import type { Battle, Ending, Fate, Unit, UnitId } from './battle.ts';
import { lifeOf, pointsOf } from './card.ts';
import type { BattleEvent, LossCause } from './events.ts';
import { SIDES, type Side } from './field.ts';

export interface UnitReport {
  unit: UnitId;
  /** `fighting` is a unit that is still on the field or in its reserve. */
  fate: Fate;
  routed: boolean;
  /** With those that it brought to the battle. */
  hits: number;
  /** On enemies. Destroying a unit outright counts as all the hits that it had left. */
  hitsDealt: number;
  kills: number;
  loss: { round: number; cause: LossCause; by: UnitId | null } | null;
}

export interface SideReport {
  size: number;
  points: number;
  /** Destroyed or captured. */
  lost: number;
  pointsLost: number;
}

export type TurningPoint = { round: number } &
  /** The first unit destroyed, and each side's costliest loss in the fighting. */
  (
    | { kind: 'firstLoss' | 'greatLoss'; unit: UnitId; by: UnitId | null }
    /** The round that moved the balance most, and toward whom. */
    | { kind: 'greatestSwing'; side: Side }
    /** From this round on, the winner stayed ahead. */
    | { kind: 'leadTaken'; side: Side }
  );

export interface Report {
  ending: Ending | null;
  rounds: number;
  sides: SideReport[];
  /** By unit id. */
  units: UnitReport[];
  /** For the start and the end of each round's fighting, by side: the share of its hit points that an army has left. */
  strength: number[][];
  turningPoints: TurningPoint[];
}

/** Tells apart the units of one name in an army: 1, 2, 3..., or null for the only one. */
export function numberOf({ units }: Pick<Battle, 'units'>, { id, side, card }: Unit): number | null {
  const alike = units.filter(
    (unit) => unit.side === side && unit.card.kind === card.kind && unit.card.name === card.name,
  );
  return alike.length > 1 ? alike.findIndex((unit) => unit.id === id) + 1 : null;
}

export const isLost = ({ fate }: { fate: Fate }): boolean => fate === 'destroyed' || fate === 'captured';

function sideReport({ units }: Battle, side: Side): SideReport {
  const army = units.filter((unit) => unit.side === side);
  const lost = army.filter(isLost).map((unit) => unit.card);
  return {
    size: army.length,
    points: pointsOf(army.map((unit) => unit.card)),
    lost: lost.length,
    pointsLost: pointsOf(lost),
  };
}

const fellFighting = ({ loss }: UnitReport): boolean => loss?.cause === 'attack' || loss?.cause === 'blocked';

function turningPointsOf(battle: Battle, fallen: readonly UnitReport[], strength: number[][]): TurningPoint[] {
  const points: TurningPoint[] = [];
  const note = (kind: 'firstLoss' | 'greatLoss', { unit, loss }: UnitReport) =>
    points.push({ kind, round: loss!.round, unit, by: loss!.by });
  const costOf = ({ unit }: UnitReport) => battle.units[unit]!.card.cost;
  if (fallen[0]) note('firstLoss', fallen[0]);
  for (const side of SIDES) {
    const [greatest] = fallen
      .filter(({ unit }) => battle.units[unit]!.side === side)
      .sort((a, b) => costOf(b) - costOf(a));
    if (greatest && greatest !== fallen[0]) note('greatLoss', greatest);
  }

  const leads = strength.map(([attacker, defender]) => attacker! - defender!);
  const swings = leads.map((lead, round) => lead - (leads[round - 1] ?? lead));
  const greatest = swings.reduce((best, swing) => (Math.abs(swing) > Math.abs(best) ? swing : best));
  if (greatest !== 0)
    points.push({ kind: 'greatestSwing', round: swings.indexOf(greatest), side: greatest > 0 ? 0 : 1 });

  const winner = battle.ending?.winner ?? null;
  const round = leads.findLastIndex((lead) => (winner === 0 ? lead <= 0 : lead >= 0)) + 1;
  if (winner !== null && round < leads.length) points.push({ kind: 'leadTaken', round, side: winner });
  return points.sort((a, b) => a.round - b.round);
}

/** `events` is the battle so far, without what was undone. Events that are not the game's are passed over. */
export function afterAction(battle: Battle, events: readonly Tagged[]): Report {
  const units = battle.units.map(({ id, fate, routed, hits }): UnitReport => ({
    unit: id,
    fate,
    routed,
    hits,
    hitsDealt: 0,
    kills: 0,
    loss: null,
  }));
  const left = battle.units.map(({ card }) => lifeOf(card) - card.hits);
  const totals = () =>
    SIDES.map((side) => left.reduce((sum, life, id) => sum + (battle.units[id]!.side === side ? life : 0), 0));
  const full = totals();
  const strength = [[1, 1]];
  const fallen: UnitReport[] = [];
  const areEnemies = (one: UnitId, other: UnitId) => battle.units[one]!.side !== battle.units[other]!.side;

  let round = 0;
  for (const event of events as readonly BattleEvent[]) {
    if (event.type === 'roundBegan') round = event.round;
    else if (event.type === 'hit' || event.type === 'mended') {
      const life = lifeOf(battle.units[event.unit]!.card) - event.hits;
      if (event.type === 'hit' && areEnemies(event.by, event.unit))
        units[event.by]!.hitsDealt += left[event.unit]! - life;
      left[event.unit] = life;
    } else if (event.type === 'destroyed') {
      const report = units[event.unit]!;
      report.loss = { round, cause: event.cause, by: event.by };
      if (event.by !== null && areEnemies(event.by, event.unit)) units[event.by]!.kills++;
      if (!fellFighting(report)) continue;
      fallen.push(report);
      left[event.unit] = 0;
    } else continue;
    strength[round] = totals().map((total, side) => total / full[side]!);
  }

  return {
    ending: battle.ending,
    rounds: battle.round,
    sides: SIDES.map((side) => sideReport(battle, side)),
    units,
    strength,
    turningPoints: turningPointsOf(battle, fallen, strength),
  };
}
