import { refuse } from '../../core/refusal.ts';
import type { ActionOf } from './actions.ts';
import { beginBattle, breakOff } from './battle.ts';
import { depart, land, plannedAttacks } from './movement.ts';
import { nameOf, playerOf, type ActionRule, type StepRule } from './position.ts';
import { surgesOpenTo } from './surge.ts';

/** The combat phase of a turn, in which the attacker takes his battles in any order (G19). */
export const combat: StepRule = {
  step: 'combat',
  begin(turn) {
    const attacks = plannedAttacks(turn);
    depart(turn, playerOf(turn).marches);
    for (const attack of land(turn, attacks)) turn.emit({ type: 'attackLaunched', attack });
  },
  asks: (position) =>
    position.board.battle !== null || position.board.attacks.length > 0 || surgesOpenTo(position).length > 0,
  unfinished(position) {
    const { battle, attacks } = position.board;
    const pending = battle?.attack ?? attacks[0];
    return pending ? refuse('G19', 'battlesLeft', { planet: nameOf(position, pending.planet) }) : null;
  },
};

export const attack: ActionRule<ActionOf<'attack'>> = {
  rule: 'G19',
  steps: ['combat'],
  check(position, { planet }) {
    const { battle, attacks } = position.board;
    if (battle && battle.attack.planet !== planet) {
      return refuse('G22', 'battleUnderWay', { planet: nameOf(position, battle.attack.planet) });
    }
    if (battle || attacks.some((pending) => pending.planet === planet)) return null;
    return refuse('G19', 'noAttackThere', { planet: nameOf(position, planet) });
  },
  play(turn, { planet, once, stopAt = 0 }) {
    const { board } = turn;
    if (!board.battle)
      beginBattle(
        turn,
        board.attacks.find((pending) => pending.planet === planet)!,
      );
    if (board.battle) turn.emit({ type: 'pressed', pace: once ? 'once' : 'toEnd', stopAt });
  },
};

export const callOff: ActionRule<ActionOf<'callOff'>> = {
  rule: 'G22',
  steps: ['combat'],
  // The attacker is only ever asked in mid-battle after a roll.
  check: ({ board }) => (board.battle ? null : refuse('G22', 'noBattleToCallOff')),
  play: breakOff,
};
