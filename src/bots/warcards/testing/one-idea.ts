import { enemyOf, isReserve, unitsOf, warCards } from '../../../games/warcards/index.ts';
import { bestOf } from '../../best.ts';
import { distancesOf } from '../distance.ts';
import { movePlan } from '../manoeuvre.ts';
import { normalAnswer } from '../normal.ts';
import { deploymentPlan } from '../opening.ts';
import { marchOn } from '../variations.ts';
import { WEIGHTS } from '../weights.ts';

/** A bot with its own way to deploy and move, for a field with no stack limit. It aims, meets and casts as `normal` does. */
const withIdea = (wing, moves) => ({
  decide(view, side, { dice }) {
    const choices = warCards.choices(view, side);
    if (choices.decision === 'deploy') {
      return { type: 'deploy', placements: deploymentPlan(view, side, dice, wing), confirm: true };
    }
    if (choices.decision === 'move') return { type: 'move', moves: moves(view, side, choices), confirm: true };
    return choices.decision === 'stand' ? { type: 'stand', choice: 'fight' } : normalAnswer(view, side, choices, dice);
  },
});

const onField = (battle, side) =>
  unitsOf(battle, side).filter((unit) => !unit.routed && !isReserve(battle.rules, unit.area));

function nearestEnemy(battle, side, area) {
  const steps = distancesOf(battle)[area];
  return bestOf(onField(battle, enemyOf(side)), (enemy) => -steps[enemy.area])?.area ?? area;
}

function mainBody(battle, side) {
  const areas = onField(battle, side).map(({ area }) => area);
  return bestOf(areas, (area) => areas.filter((other) => other === area).length);
}

const free = (battle, { units }) => units.filter(({ unit }) => !battle.units[unit].engaged);

export const ONE_IDEA = {
  /** Every unit goes at the nearest enemy as fast as it can. */
  rush: withIdea(5, (battle, side, choices) =>
    free(battle, choices).flatMap((mover) =>
      marchOn(battle, [mover], nearestEnemy(battle, side, battle.units[mover.unit].area)),
    ),
  ),
  /** One body that never leaves its area. Those who are driven out come back. */
  turtle: withIdea(1000, (battle, side, choices) => {
    const home = mainBody(battle, side) ?? 0;
    const strays = free(battle, choices).filter(({ unit }) => battle.units[unit].area !== home);
    return marchOn(battle, strays, home);
  }),
  /** One body that walks at the nearest enemy, an area a round. */
  bigStack: withIdea(1000, (battle, side, choices) => {
    const home = mainBody(battle, side) ?? 0;
    const steps = distancesOf(battle);
    const enemy = nearestEnemy(battle, side, home);
    const near = [...steps.keys()].filter((area) => steps[home][area] <= 1 && !isReserve(battle.rules, area));
    const goal = bestOf(near, (area) => -steps[area][enemy]);
    return free(battle, choices).flatMap((mover) =>
      goal === home && battle.units[mover.unit].area === home ? [] : marchOn(battle, [mover], goal),
    );
  }),
  /** It looks for shots, keeps out of reach, and starts a fight only when it has much the better of it. */
  skirmish: withIdea(3, (battle, side, choices) =>
    movePlan(battle, side, choices, { ...WEIGHTS[side], shot: 2, advance: 0.4, threat: 1, counter: 5 }),
  ),
};
