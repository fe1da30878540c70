import { refuse } from '../../core/refusal.ts';
import { declaring, resolveAttacks, type AttackRule } from './attacks.ts';
import { placed } from './battle.ts';
import { inTurn, type BattleTable, type Step } from './step.ts';

const NOT_IN_ENGAGEMENT = refuse('W15', 'notInEngagement');

/** W15 */
const fighting: AttackRule = {
  weapon: 'melee',
  checkUnit: () => null,
  checkTarget: (_battle, unit, target) => (target.area === unit.area && target.engaged ? null : NOT_IN_ENGAGEMENT),
};

/** W15: a free unit that attacks becomes engaged, once both sides have declared. */
function stepIn(table: BattleTable): void {
  for (const { unit } of table.state.attacks) {
    const { engaged, area } = placed(table.state, unit);
    if (!engaged) table.emit({ type: 'engaged', area, units: [unit], how: 'steppedIn' });
  }
}

export const melee: Step = { name: 'melee', stages: [...inTurn(declaring(fighting)), stepIn, resolveAttacks] };
