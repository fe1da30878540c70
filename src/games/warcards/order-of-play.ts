import type { Battle, StepName } from './battle.ts';
import { charges } from './charge.ts';
import { deployment } from './deployment.ts';
import { ending } from './ending.ts';
import { ATTACKER } from './field.ts';
import { magic } from './magic.ts';
import { melee } from './melee.ts';
import { movingMissiles, stationaryMissiles } from './missiles.ts';
import { fallBacks, moraleTests, routs } from './morale.ts';
import { attackerMoves, defenderMoves } from './movement.ts';
import type { AnyDecision, BattleTable, Question, Step } from './step.ts';
import { terrain } from './terrain.ts';

/** W3 */
const opening = [terrain, deployment];

/** W4 */
const round = {
  movement: [attackerMoves, defenderMoves],
  attacks: [magic, stationaryMissiles, charges, melee, movingMissiles],
  morale: [routs, fallBacks, moraleTests, ending],
};

/** The steps of a round, in order, each with its phase. */
export const ROUND_STEPS = Object.entries(round).flatMap(([phase, steps]) =>
  steps.map(({ name }) => ({ phase: phase as keyof typeof round, step: name })),
);

const steps = [...opening, ...Object.values(round).flat()];
const stepsByName = new Map<StepName, Step>(steps.map((step) => [step.name, step]));

/** Where the battle waits: found by name, so that a saved battle does not depend on how steps are written. */
function pendingStage({ step, pending }: Battle): number {
  return stepsByName
    .get(step)!
    .stages.findIndex(
      (stage) =>
        typeof stage !== 'function' && stage.decision.name === pending!.decision && stage.side === pending!.side,
    );
}

export const pendingDecision = (battle: Battle): AnyDecision =>
  (stepsByName.get(battle.step)!.stages[pendingStage(battle)] as Question).decision;

/** Plays a step from one of its stages, and tells whether it came to its end. */
function playStages(table: BattleTable, { stages }: Step, from: number): boolean {
  for (let index = from; index < stages.length && !table.state.ending; index++) {
    const stage = stages[index]!;
    if (typeof stage === 'function') stage(table);
    else if (stage.decision.open(table, stage.side ?? ATTACKER)) {
      table.emit({ type: 'asked', decision: stage.decision.name, side: stage.side });
      return false;
    }
  }
  return !table.state.ending;
}

function playSteps(table: BattleTable, from: number): void {
  for (let index = from; ; index++) {
    if (index === steps.length) index = opening.length;
    if (index === opening.length) table.emit({ type: 'roundBegan', round: table.state.round + 1 });
    table.emit({ type: 'stepBegan', step: steps[index]!.name });
    if (!playStages(table, steps[index]!, 0)) return;
  }
}

/** Plays from the start of a step until somebody must be asked. */
export const playFrom = (table: BattleTable, step: StepName): void =>
  playSteps(table, steps.indexOf(stepsByName.get(step)!));

/** Plays on from the decision that has just been answered. */
export function playOn(table: BattleTable): void {
  if (table.state.ending) return;
  const step = stepsByName.get(table.state.step)!;
  if (playStages(table, step, pendingStage(table.state) + 1)) playSteps(table, steps.indexOf(step) + 1);
}
