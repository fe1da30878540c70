import { combat } from './combat.ts';
import { fortify } from './fortify.ts';
import { movement } from './movement.ts';
import { playerOf, type Position, type StepRule, type Turn } from './position.ts';
import { reinforcement } from './reinforcement.ts';
import { shipbuilding } from './shipbuilding.ts';
import type { Stage } from './state.ts';
import { food, fuel, maintenance } from './upkeep.ts';

/** Phases 1 to 4, in the sheet's order. Income is taken as `reinforcement` begins. */
const beforeCombat = [reinforcement, food, maintenance, shipbuilding, fuel, movement];

const STEPS: Record<Stage, readonly StepRule[]> = {
  turns: [...beforeCombat, combat, fortify],
  planning: beforeCombat,
  battles: [],
  aftermath: [fortify],
  surges: [],
};

export function currentStep(position: Position): StepRule | undefined {
  const { step } = playerOf(position);
  return STEPS[position.board.stage].find((rule) => rule.step === step);
}

/** Goes on from the player's step, or from the start, to the next step that asks him something, or to the end. */
export function nextStep(turn: Turn): void {
  const steps = STEPS[turn.board.stage];
  const { step: left } = playerOf(turn);
  const { seat } = turn;
  for (let next = steps.findIndex(({ step }) => step === left) + 1; next < steps.length; next++) {
    const rule = steps[next]!;
    rule.begin?.(turn);
    if (rule.asks(turn)) return turn.emit({ type: 'stepBegan', seat, step: rule.step });
  }
  if (left !== null) turn.emit({ type: 'stepBegan', seat, step: null });
}

/** Leaves a step in which nothing remains to be decided. */
export function passIfSettled(turn: Turn): void {
  const rule = currentStep(turn);
  if (rule && !rule.lingers && !rule.asks(turn)) nextStep(turn);
}
