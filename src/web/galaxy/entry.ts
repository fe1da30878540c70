import { gameEntry } from '../game-page.ts';
import { Cover } from './Cover.tsx';

export const galaxy = gameEntry({
  id: 'galaxy',
  seats: { min: 2, max: 6 },
  Cover,
  quickStart: {
    seats: [{ kind: 'human' }, { kind: 'bot', level: 'easy' }, { kind: 'bot', level: 'normal' }],
    options: { standingOrders: { mode: 'ask' } },
  },
  loadSetup: async () => (await import('./Setup.tsx')).setup,
  loadScreen: async () => (await import('./screen.ts')).screen,
});
