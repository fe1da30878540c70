import type { Dice } from '../../core/dice.ts';
import {
  canBeCharged,
  placed,
  warCards,
  type Battle,
  type BattleAction,
  type Choices,
  type ChoicesOf,
  type Side,
  type UnitId,
  type WarCards,
} from '../../games/warcards/index.ts';
import { bestOf } from '../best.ts';
import type { Bot } from '../bot.ts';
import { cheapestOf, flightPlan, isBeaten, retreatPlan, standChoice } from './leaving.ts';
import { movePlan } from './manoeuvre.ts';
import { deploymentPlan, terrainPlan } from './opening.ts';
import { attackPlan, castPlan, type Stakes } from './targets.ts';
import type { Weights } from './weights.ts';
import { gainOf } from './worth.ts';
import { bombardPlan, isSiege, siegePlan } from './siege.ts';

/** The one unit that the newcomers can hurt least. Its friends stay out of reach, and step in at the melee. */
function champion(battle: Battle, { enemies, candidates }: ChoicesOf<'meet'>['areas'][number]): UnitId {
  return bestOf(candidates, (id) => {
    const unit = placed(battle, id);
    const blows = enemies.map((enemy) => placed(battle, enemy));
    return -blows.reduce(
      (sum, enemy) => sum + gainOf(battle, enemy, unit, enemy.charging && canBeCharged(unit) ? 'charge' : 'melee'),
      0,
    );
  });
}

/** Other ways for `normal` to move and to aim. */
export interface Manner {
  /** By side. */
  weights?: readonly Weights[];
  stakes?: Stakes;
}

export function normalAnswer(
  battle: Battle,
  side: Side,
  choices: Choices,
  dice: Dice,
  { weights, stakes }: Manner = {},
): BattleAction {
  switch (choices.decision) {
    case 'placeTerrain':
      return { type: 'placeTerrain', features: terrainPlan(battle), confirm: true };
    case 'deploy':
      return { type: 'deploy', placements: deploymentPlan(battle, side, dice), confirm: true };
    case 'move':
      return {
        type: 'move',
        moves: isBeaten(battle, side)
          ? flightPlan(battle, side, choices)
          : (isSiege(battle) ? siegePlan : movePlan)(battle, side, choices, weights?.[side]),
        confirm: true,
      };
    case 'meet':
      return { type: 'meet', units: choices.areas.map((area) => champion(battle, area)) };
    case 'cast':
      return { type: 'cast', casts: castPlan(battle, choices) };
    case 'bombard':
      return { type: 'bombard', shots: bombardPlan(battle, choices) };
    case 'attack':
      return { type: 'attack', attacks: attackPlan(battle, choices, stakes) };
    case 'friendlyFire': {
      const strays = choices.shots.map(({ unit, endangers }) => ({
        unit,
        friend: bestOf(endangers, (friend) => gainOf(battle, placed(battle, unit), placed(battle, friend), 'missile')),
      }));
      return { type: 'friendlyFire', strays };
    }
    case 'retreat':
      return { type: 'retreat', retreats: retreatPlan(battle, side, choices) };
    case 'stand':
      return { type: 'stand', choice: standChoice(battle, side, choices) };
    case 'pursue':
      return { type: 'pursue', kills: choices.most };
    case 'sacrifice':
      return { type: 'sacrifice', units: cheapestOf(battle, choices.fugitives, choices.count) };
  }
}

export const normal: Bot<WarCards> = {
  decide: (view, seat, { dice }) => normalAnswer(view, seat as Side, warCards.choices(view, seat)!, dice),
};
