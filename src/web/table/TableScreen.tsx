import { NotFound } from '../parts/Notice.tsx';
import { BankerScreen } from './banker/BankerScreen.tsx';
import { DiceScreen } from './dice/DiceScreen.tsx';
import { RefereeScreen } from './referee/RefereeScreen.tsx';
import { Toolbox } from './Toolbox.tsx';

/** The tools for a real table. They come as one script, so that losing the network mid-game costs nothing. */
export function TableScreen({ tool }: { tool?: string }) {
  if (tool === 'banker') return <BankerScreen />;
  if (tool === 'dice') return <DiceScreen />;
  if (tool === 'referee') return <RefereeScreen />;
  return tool === undefined ? <Toolbox /> : <NotFound />;
}
