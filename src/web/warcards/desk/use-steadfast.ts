import { useEffect, useEffectEvent, useState } from 'react';
import { isBeaten } from '../../../bots/warcards/leaving.ts';
import type { Side, WarCards } from '../../../games/warcards/index.ts';
import type { Sitting } from '../../match/sitting.ts';
import { recall, remember } from '../../storage.ts';

const KEY = 'warcards.steadfast';

/** A player can choose to fight on unasked at each round's end, until the battle looks lost. */
export function useSteadfast({ view, seat, asked, saving, act }: Sitting<WarCards>) {
  const [steadfast, set] = useState(() => recall(KEY) === true);
  // Once a round: an answer that was refused or undone is the player's to give.
  const [answeredIn, setAnsweredIn] = useState(0);
  const atEnd = asked && view.pending?.decision === 'stand';
  const due = steadfast && atEnd && answeredIn !== view.round && !isBeaten(view, seat as Side);
  const fightOn = useEffectEvent(() => act({ type: 'stand', choice: 'fight' }).then(() => setAnsweredIn(view.round)));
  useEffect(() => {
    if (due && !saving) void fightOn();
  }, [due, saving]);

  function setSteadfast(on: boolean) {
    remember(KEY, on);
    set(on);
  }
  return { steadfast, setSteadfast, due };
}
