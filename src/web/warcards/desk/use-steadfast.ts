import { use, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { isBeaten } from '../../../bots/warcards/leaving.ts';
import type { Side, WarCards } from '../../../games/warcards/index.ts';
import { Guide, type Sitting } from '../../match/sitting.ts';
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

/** Null until the player has chosen. */
const useChoice = () => useSyncExternalStore(subscribe, () => recall(KEY));

export const useIsSteadfast = (): boolean => useChoice() !== false;

/**
 * A player fights on unasked at each round's end, until the battle looks lost. One who has not chosen so is asked after
 * the first round, which shows him the switch, and a lesson always asks. True while the answer is due.
 */
export function useSteadfast({ view, seat, asked, saving, act }: Sitting<WarCards>): boolean {
  const choice = useChoice();
  const steadfast = !use(Guide) && (choice === true || (choice !== false && view.round > 1));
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
