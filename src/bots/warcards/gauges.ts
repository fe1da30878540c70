import type { WarCards } from '../../games/warcards/index.ts';
import type { Gauges } from '../lab.ts';

export const warCardsGauges: Gauges<WarCards> = {
  round: ({ round }) => round,
  origin: (_battle, seat) => (seat === 0 ? 'Attacker' : 'Defender'),
  measures({ units }, seat) {
    const fighting = units.filter(({ side, fate }) => side === seat && fate === 'fighting');
    return { Units: fighting.length, Points: fighting.reduce((sum, { card }) => sum + card.cost, 0) };
  },
};
