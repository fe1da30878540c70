import type { Action, ActionOf } from '../../games/galaxy/actions.ts';
import { combined } from '../../games/galaxy/fleet.ts';
import type { PlanetId } from '../../games/galaxy/map.ts';
import { marchesBy } from '../../games/galaxy/movement.ts';
import { isFriendly, marchOf, nameOf, owns, playerOf, type Position } from '../../games/galaxy/position.ts';
import { chanceToHold } from '../../games/galaxy/retreat.ts';
import { attackChance } from '../../games/galaxy/warfare.ts';
import { best } from '../best.ts';
import type { Advice } from '../coach.ts';
import { troopsFed } from './economy.ts';
import { lanesToFront } from './survey.ts';

type Reason = Advice['reason'];

const percent = (chance: number): number => Math.round(100 * chance);

/** Names the most that a plan stands to gain: a sector, else a battle, else empty planets. */
function reasonForMove(position: Position, action: ActionOf<'move'>): Reason {
  const { board, chart, rules } = position;
  const marches = action.marches.map(marchOf);
  const entries = [...marchesBy('to', marches)]
    .filter(([planet]) => !isFriendly(position, planet))
    .map(([planet, sent]) => ({ planet, chance: attackChance(position, combined(sent), planet) }));
  const taken = (planet: PlanetId) => owns(position, planet) || entries.some((entry) => entry.planet === planet);
  const completing = entries.find(({ planet }) => chart.sectors[chart.sectorOf[planet]!]!.planets.every(taken));
  const sector = completing && rules.map.sectors[chart.sectorOf[completing.planet]!]!;
  if (sector && sector.bonus > 0) return { code: 'sector', params: { sector: sector.name, bonus: sector.bonus } };

  const income = ({ planet }: { planet: PlanetId }) => rules.income[chart.types[planet]!];
  const attacks = entries.filter(({ planet }) => board.planets[planet]!.owner !== null);
  const prize = best(attacks, (attack) => attack.chance * income(attack));
  if (prize) {
    return {
      code: 'attacks',
      params: { count: attacks.length, planet: nameOf(position, prize.planet), chance: percent(prize.chance) },
    };
  }
  if (entries.length === 0) return { code: 'regroup', params: {} };
  const relay = [...marchesBy('from', marches)].some(
    ([from, sent]) => combined(sent).troops === board.planets[from]!.troops,
  );
  const params = { count: entries.length, income: entries.reduce((sum, entry) => sum + income(entry), 0) };
  return { code: relay ? 'relay' : 'expand', params };
}

export function reasonFor(position: Position, action: Action): Reason {
  const { board, rules } = position;
  const player = playerOf(position);
  const posted = (planet: PlanetId): Reason => ({
    code: lanesToFront(position)[planet] === 1 ? 'atTheFront' : 'nearestTheFront',
    params: { planet: nameOf(position, planet) },
  });
  switch (action.type) {
    case 'move':
      return reasonForMove(position, action);
    case 'place': {
      const count = troopsFed(position, player.troopsDue);
      return count < player.troopsDue ? { code: 'feedsOnly', params: { count } } : posted(action.planet);
    }
    case 'recruit':
    case 'launch':
    case 'placeTraded':
      return posted(action.planet);
    case 'transfer':
      return { code: 'transfer', params: { planet: nameOf(position, action.from) } };
    case 'hold':
    case 'retreat':
      return { code: action.type, params: { chance: percent(chanceToHold(position)) } };
    case 'attack': {
      const { contingents } = board.battle?.attack ?? board.attacks.find(({ planet }) => planet === action.planet)!;
      const chance = attackChance(position, combined(contingents), action.planet, undefined, action.stopAt);
      return { code: action.stopAt ? 'fightWithStop' : 'fight', params: { chance: percent(chance) } };
    }
    case 'surge': {
      const chance = attackChance(position, marchOf(action), action.to, undefined, action.stopAt);
      return { code: 'surge', params: { chance: percent(chance) } };
    }
    case 'trade':
      return { code: 'trade', params: { count: rules.cards[action.set] } };
    case 'done':
      return {
        code: `done.${player.step === 'move' && player.marches.length > 0 ? 'planned' : player.step}`,
        params: {},
      };
    default:
      return { code: action.type, params: {} };
  }
}
