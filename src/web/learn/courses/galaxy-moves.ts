import type { Action } from '../../../games/galaxy/actions.ts';
import type { GalaxyTypes } from '../../../games/galaxy/galaxy.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import type { Spot, Step } from '../course.ts';
import { at, reading, when } from '../spots.ts';

type Doing = Pick<Step<GalaxyTypes>, 'point' | 'play' | 'partly'>;

export const DONE: Action = { type: 'done' };
export const NEVER_RETREAT: Action = { type: 'standingOrders', orders: { mode: 'hold' } };

export const planet = (id: PlanetId): Spot => at(`[data-planet="${id}"]`);
export const picked = (id: PlanetId): Spot => at(`[data-planet="${id}"][data-role=selected]`);
export const button = (key: string): Spot => reading(`galaxy-page:${key}`);
export const PRIMARY = at('[aria-keyshortcuts="Control+Enter"]');
/** On a phone the orders may lie under another tab. */
export const ORDERS_TAB = at('[role=tab][data-key=orders][aria-selected=false]');

export const place = (planet: PlanetId): Action => ({ type: 'place', planet, troops: 3 });

export const march = (from: PlanetId, to: PlanetId, troops: number, fighter = 0): Action => ({
  type: 'move',
  marches: [{ from, to, troops, ships: { fighter } }],
});

/** The troops may be placed one by one. Where the step would go on asking, the same press ends it. */
export const placing = (capital: PlanetId, ...then: Action[]): Doing => ({
  point: [PRIMARY],
  play: [place(capital), ...then],
  partly: (action) => action.type === 'place' && action.planet === capital,
});

export const marching = (from: PlanetId, to: PlanetId, troops: number, fighter = 0): Doing => ({
  point: [when(picked(from), planet(to)), planet(from)],
  play: [march(from, to, troops, fighter)],
});

/** A pick on the chart can give the primary button another meaning, which has to be cancelled first. */
export const pressing = (key: string, action: Action = DONE): Doing => ({
  point: [button(key), reading('shell:cancel')],
  play: [action],
});
