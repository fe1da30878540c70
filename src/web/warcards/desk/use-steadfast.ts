import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { isBeaten } from '../../../bots/warcards/leaving.ts';
import type { Side, WarCards } from '../../../games/warcards/index.ts';
import type { Sitting } from '../../match/sitting.ts';
import { recall, remember } from '../../storage.ts';

const KEY = 'warcards.steadfast';

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setSteadfast(on: boolean): void {
  remember(KEY, on);
  for (const listener of listeners) listener();
}

export const useIsSteadfast = (): boolean => useSyncExternalStore(subscribe, () => recall(KEY) === true);

/** A player can choose to fight on unasked at each round's end, until the battle looks lost. True while that answer is due. */
export function useSteadfast({ view, seat, asked, saving, act }: Sitting<WarCards>): boolean {
  const steadfast = useIsSteadfast();
  // Once a round: an answer that was refused or undone is the player's to give.
  const [answeredIn, setAnsweredIn] = useState(0);
  const atEnd = asked && view.pending?.decision === 'stand';
  const due = steadfast && atEnd && answeredIn !== view.round && !isBeaten(view, seat as Side);
  const fightOn = useEffectEvent(() => act({ type: 'stand', choice: 'fight' }).then(() => setAnsweredIn(view.round)));
  useEffect(() => {
    if (due && !saving) void fightOn();
  }, [due, saving]);
  return due;
}
