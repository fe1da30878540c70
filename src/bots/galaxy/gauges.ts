import type { GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import { holdingsOf, planetCount } from '../../games/galaxy/holdings.ts';
import { incomeOf } from '../../games/galaxy/income.ts';
import { positionOf } from '../../games/galaxy/position.ts';
import type { Gauges } from '../lab.ts';
import { billsOf } from './economy.ts';

export const galaxyGauges: Gauges<GalaxyTypes> = {
  round: ({ board }) => board.round,
  origin: ({ rules, board }, seat) =>
    rules.map.planets[board.planets.findIndex(({ owner }) => owner === seat)]?.sector ?? '',
  measures(state, seat) {
    const position = { ...positionOf(state, seat), board: state.board };
    const held = holdingsOf(position);
    return {
      Income: incomeOf(held, state.rules),
      Upkeep: billsOf(position, held),
      Planets: planetCount(held),
      Troops: held.troops,
      Ships: held.ships,
    };
  },
};
