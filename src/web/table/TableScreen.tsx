import { useEffect } from 'react';
import { NotFound } from '../parts/Notice.tsx';
import { libraryOf } from '../rules/libraries.ts';
import { BankerScreen } from './banker/BankerScreen.tsx';
import { DiceScreen } from './dice/DiceScreen.tsx';
import { RefereeScreen } from './referee/RefereeScreen.tsx';
import { Toolbox } from './Toolbox.tsx';

/** The tools for a real table. They and their rulebooks are fetched at once, so that a game under way needs no network. */
export function TableScreen({ tool }: { tool?: string }) {
  useEffect(() => {
    void Promise.allSettled([import('../rules/Rulebook.tsx'), libraryOf('galaxy'), libraryOf('warcards')]);
  }, []);
  if (tool === 'banker') return <BankerScreen />;
  if (tool === 'dice') return <DiceScreen />;
  if (tool === 'referee') return <RefereeScreen />;
  return tool === undefined ? <Toolbox /> : <NotFound />;
}
