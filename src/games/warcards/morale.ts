import { refuse } from '../../core/refusal.ts';
import { isPlaced, placed, type Battle, type Placed, type Retreat, type StepName, type Unit } from './battle.ts';
import { moraleOf, type Icon } from './card.ts';
import { isBarredBy } from './castle.ts';
import { commanderOf } from './hero.ts';
import { drawWarCard } from './unused-cards.ts';
import { endIfOneSided } from './engagement.ts';
import { depthOf, enemyOf, isReserve, reserveOf, type Area, type Side } from './field.ts';
import { groundOf } from './ground.ts';
import { destroyAll } from './resolving.ts';
import { inTurn, type BattleTable, type Decision, type Step } from './step.ts';

/** W18, W19: any way but toward the enemy. Any unit blocks a rout, enemies alone a fall back, and nobody the reserve. */
function waysBack(battle: Battle, unit: Placed, retreat: Retreat): Area[] {
  const { rules, units } = battle;
  const depth = depthOf(rules, unit.side, unit.area);
  const blocks = (other: Unit) => retreat === 'rout' || other.side !== unit.side;
  const { exits } = groundOf(battle)[unit.area]!;
  return exits
    .map(({ to }) => to)
    .filter((to) => !isBarredBy(battle, unit, to))
    .filter((to) =>
      isReserve(rules, to)
        ? to !== reserveOf(rules, enemyOf(unit.side))
        : depthOf(rules, unit.side, to) <= depth && !units.some((other) => other.area === to && blocks(other)),
    );
}

/** Nobody moves until both sides have chosen, so every way is judged on the positions at the start of the step. */
function retreating(name: StepName, retreat: Retreat): Step {
  const waysOf = (battle: Battle, side: Side) =>
    battle.units
      .filter((unit): unit is Placed => unit.retreat === retreat && unit.side === side && isPlaced(unit))
      .map((unit) => ({ unit: unit.id, areas: waysBack(battle, unit, retreat) }));
  const undecided = (battle: Battle, side: Side) => waysOf(battle, side).filter(({ areas }) => areas.length > 1);

  const choosing: Decision<'retreat'> = {
    name: 'retreat',
    open(table, side) {
      const ways = waysOf(table.state, side);
      const retreats = ways
        .filter(({ areas }) => areas.length === 1)
        .map(({ unit, areas }) => ({ unit, to: areas[0]! }));
      if (retreats.length > 0) table.emit({ type: 'retreatsChosen', side, retreats });
      return ways.some(({ areas }) => areas.length > 1);
    },
    choices: (battle, side) => ({ decision: 'retreat', retreat, units: undecided(battle, side) }),
    check(battle, side, { retreats }) {
      const units = undecided(battle, side);
      const complete =
        retreats.length === units.length &&
        units.every(({ unit, areas }) => retreats.some((chosen) => chosen.unit === unit && areas.includes(chosen.to)));
      return complete ? null : refuse(retreat === 'rout' ? 'W18' : 'W19', 'mustChooseRetreat');
    },
    play(table, side, { retreats }) {
      table.emit({ type: 'retreatsChosen', side, retreats });
      return true;
    },
  };

  function resolve(table: BattleTable): void {
    const { state } = table;
    for (const { unit, to } of state.retreats) {
      const { area: from, engaged } = placed(state, unit);
      table.emit({ type: 'retreated', unit, retreat, from, to });
      if (engaged) endIfOneSided(table, from);
    }
    destroyAll(
      table,
      state.units.filter((unit): unit is Placed => unit.retreat === retreat && isPlaced(unit)),
      'blocked',
    );
  }

  return { name, stages: [...inTurn(choosing), resolve] };
}

/** The large icon of a War Card drawn for a unit, and what it means for that unit. */
export interface MoraleReading {
  icon: Icon;
  passed: boolean;
}

export const readWarCard = (unit: Unit, icon: Icon): MoraleReading => ({
  icon,
  passed: moraleOf(unit.card).includes(icon),
});

/** W24: a side draws twice while its commander is on the field and unrouted. */
export const drawsFor = (battle: Battle, side: Side): number => (commanderOf(battle, side) ? 2 : 1);

/** W20. It draws, unless a card has been `drawn`. */
export function testMorale(table: BattleTable, unit: Unit, against: 'rout' | 'terror', drawn?: MoraleReading): boolean {
  for (let draws = drawn ? 1 : drawsFor(table.state, unit.side); draws > 0; draws--) {
    const { icon, passed } = drawn ?? readWarCard(unit, drawWarCard(table.state, table.dice));
    table.emit({ type: 'moraleTested', unit: unit.id, icon, passed, against });
    if (passed) return true;
  }
  return false;
}

export function tryToRally(table: BattleTable, unit: Unit, drawn?: MoraleReading): void {
  if (testMorale(table, unit, 'rout', drawn)) table.emit({ type: 'rallied', unit: unit.id });
}

function rally(table: BattleTable): void {
  for (const unit of table.state.units) {
    if (unit.routed && isPlaced(unit) && isReserve(table.state.rules, unit.area)) tryToRally(table, unit);
  }
}

export const routs = retreating('routs', 'rout');
export const fallBacks = retreating('fallBacks', 'fallBack');
export const moraleTests: Step = { name: 'moraleTests', stages: [rally] };
