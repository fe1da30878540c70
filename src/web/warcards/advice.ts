import type { RefusalParams } from '../../core/refusal.ts';
import type { BattleAction, Placement, WarCards } from '../../games/warcards/index.ts';
import type { Telling } from '../game-page.ts';
import type { Cues } from './board/cues.ts';
import { wordsOf } from './words.ts';

const ways = (placements: readonly Placement[]): Cues => ({
  arrows: placements.map(({ unit, to }) => ({ from: unit, to: { area: to }, tone: 'bold' })),
});

const aims = (orders: readonly { unit: number; target: number }[]): Cues => ({
  arrows: orders.map(({ unit, target }) => ({ from: unit, to: { unit: target }, tone: 'bold' })),
});

const marks = (units: readonly number[]): Cues => ({ units: new Map(units.map((unit) => [unit, { mark: 'picked' }])) });

/** A suggested action, as the board shows it. */
export function cuesOfAdvice(action: BattleAction): Cues {
  if ('moves' in action) return ways(action.moves);
  if ('placements' in action) return ways(action.placements);
  if ('retreats' in action) return ways(action.retreats);
  if ('attacks' in action) return aims(action.attacks);
  if ('casts' in action) return aims(action.casts);
  if ('strays' in action) return marks(action.strays.map(({ friend }) => friend));
  return 'units' in action ? marks(action.units) : {};
}

/** Movement and deployment stay open, so that the player can still change them. */
export const unconfirmed = (action: BattleAction): BattleAction =>
  (action.type === 'move' && action.moves.length > 0) || action.type === 'deploy'
    ? { ...action, confirm: false }
    : action;

export function nameIn(params: RefusalParams, { t, view }: Omit<Telling<WarCards>, 'names'>): RefusalParams {
  const { unitName, areaName } = wordsOf(t, view);
  const named = (key: string, id: string | number) => {
    if (key === 'unit' || key === 'target') return unitName(Number(id));
    if (key === 'area') return areaName(Number(id));
    return key === 'terrain' || key === 'spell' ? t(`warcards:${key}.${id}.name`) : id;
  };
  return Object.fromEntries(Object.entries(params).map(([key, id]) => [key, named(key, id)]));
}
