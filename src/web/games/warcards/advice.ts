import type { Advice } from '../../../bots/coach.ts';
import { namedParams } from '../../../bots/warcards/reason.ts';
import type { RefusalParams } from '../../../core/refusal.ts';
import {
  wallArea,
  type BattleAction,
  type Field,
  type Placement,
  type WarCards,
} from '../../../games/warcards/index.ts';
import type { Telling } from '../../features/game-page.ts';
import type { Cues } from './board/cues.ts';
import { nounsOf, wordsOf } from './words.ts';

const ways = (placements: readonly Placement[]): Cues => ({
  arrows: placements.map(({ unit, to }) => ({ from: unit, to: { area: to }, tone: 'bold' })),
});

const aims = (orders: readonly { unit: number; target: number }[]): Cues => ({
  arrows: orders.map(({ unit, target }) => ({ from: unit, to: { unit: target }, tone: 'bold' })),
});

const marks = (units: readonly number[]): Cues => ({ units: new Map(units.map((unit) => [unit, { mark: 'picked' }])) });

/** A suggested action, as the board shows it. */
export function cuesOfAdvice(field: Field, action: BattleAction): Cues {
  if ('shots' in action) return ways(action.shots.map(({ unit, wall }) => ({ unit, to: wallArea(field, wall) })));
  if ('moves' in action) return ways(action.moves);
  if ('placements' in action) return ways(action.placements);
  if ('retreats' in action) return ways(action.retreats);
  if ('attacks' in action) return aims(action.attacks);
  if ('casts' in action) return aims(action.casts);
  if ('strays' in action) return marks(action.strays.map(({ friend }) => friend));
  return 'units' in action ? marks(action.units) : {};
}

/** Movement and deployment stay open, so that the player can still change them. */
export const leftOpen = (action: BattleAction): BattleAction =>
  (action.type === 'move' && action.moves.length > 0) || action.type === 'deploy'
    ? { ...action, confirm: false }
    : action;

export function nameIn(reason: Advice['reason'], { t, view }: Omit<Telling<WarCards>, 'names'>): RefusalParams {
  const { unitName, areaName } = wordsOf(t, view);
  return namedParams(reason, { unit: unitName, area: areaName, word: nounsOf(t) });
}
