import { pick, type Dice } from '../../core/dice.ts';
import { enemyOf, has, type Battle, type Placement, type Side, type Unit } from '../../games/warcards/index.ts';
import { checkStacking } from '../../games/warcards/stacking.ts';
import { deploymentPlan, lineByAppeal } from './opening.ts';
import { isShooter, worthAt } from './worth.ts';

/** How an army is drawn up: in one body, in two, with its horse apart, or in wings of about five like `normal`. */
export const FORMATIONS = ['phalanx', 'twoWings', 'horseWing', 'line'] as const;
export type Formation = (typeof FORMATIONS)[number];

const armyOf = (battle: Battle, side: Side): Unit[] => battle.units.filter((unit) => unit.side === side);

export function drawUp(battle: Battle, side: Side, formation: Formation, dice: Dice): Placement[] {
  const army = armyOf(battle, side);
  if (formation === 'line') return deploymentPlan(battle, side, dice);
  if (formation === 'twoWings') return deploymentPlan(battle, side, dice, Math.ceil(army.length / 2));
  const body = deploymentPlan(battle, side, dice, army.length);
  if (formation === 'phalanx') return body;
  const flanks = lineByAppeal(battle, side, dice).filter((area) => !body.some(({ to }) => to === area));
  if (flanks.length === 0) return body;
  const flank = pick(flanks.slice(0, 2), dice);
  const apart = body.map(({ unit, to }) => ({ unit, to: has(battle.units[unit]!, 'mounted') ? flank : to }));
  return checkStacking(battle, side, apart) ? body : apart;
}

export type Temper = 'bold' | 'steady' | 'patient';

/** What each temper gives up, in log odds, to have its whole army one step nearer the enemy. */
export const URGE: Readonly<Record<Temper, number>> = { bold: 0.15, steady: 0.06, patient: 0 };

/** It follows from the armies as they were mustered, so it holds for the whole battle. */
export function temperOf(battle: Battle, side: Side): Temper {
  const share = (owner: Side, counts: (unit: Unit) => boolean): number => {
    const worth = (units: Unit[]) => units.reduce((sum, unit) => sum + worthAt(unit, unit.card.hits), 0);
    return worth(armyOf(battle, owner).filter(counts)) / worth(armyOf(battle, owner));
  };
  const shooters = share(side, isShooter);
  if (share(side, (unit) => has(unit, 'mounted')) > 0.5 || share(enemyOf(side), isShooter) > shooters + 0.15)
    return 'bold';
  return shooters > 0.3 ? 'patient' : 'steady';
}
