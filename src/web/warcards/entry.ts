import { gameEntry } from '../game-page.ts';
import { Cover } from './Cover.tsx';

export const warCards = gameEntry({
  id: 'warcards',
  seats: { min: 2, max: 2 },
  Cover,
  quickStart: {
    seats: [{ kind: 'human' }, { kind: 'bot', level: 'easy' }],
    options: { scenario: 'borderSkirmish', armies: ['borderPatrol', 'raidingParty'] },
  },
  loadSetup: async () => (await import('./setup/Setup.tsx')).setup,
  loadScreen: async () => (await import('./screen.ts')).screen,
});
