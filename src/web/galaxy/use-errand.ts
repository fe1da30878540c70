import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { Action } from '../../games/galaxy/actions.ts';
import type { GalaxyTypes } from '../../games/galaxy/galaxy.ts';
import { questionFor } from '../../games/galaxy/play.ts';
import type { Position } from '../../games/galaxy/position.ts';
import type { Step } from '../../games/galaxy/state.ts';
import type { Sitting } from '../match/sitting.ts';

/** Several actions for one press, each with the step that it belongs to. */
export type Errand = readonly { step: Step; action: Action }[];

export const during = (step: Step, ...actions: Action[]): Errand => actions.map((action) => ({ step, action }));

interface Running {
  left: Errand;
  seat: Seat;
  round: number;
  /** Its first action is ordered, so the next waits for what is on show. */
  begun: boolean;
}

/** Orders an errand's actions one by one. The rest is dropped when one is refused or queried, or its step is over. */
export function useErrand(
  { asked, saving, moment }: Sitting<GalaxyTypes>,
  position: Position,
  order: (action: Action) => Promise<boolean>,
): [running: boolean, run: (errand: Errand) => void] {
  const { seat, board } = position;
  const [running, setRunning] = useState<Running | null>(null);
  const sent = useRef<Running | null>(null);

  const goOn = useEffectEvent((now: Running) => {
    if (sent.current === now) return;
    sent.current = now;
    const [next, ...left] = now.left;
    const due = next && now.round === board.round && questionFor(position) === next.step;
    void Promise.resolve(due && order(next.action)).then((done) => {
      const rest = done && left.length > 0 ? { ...now, left, begun: true } : null;
      setRunning((latest) => (latest === now ? rest : latest));
    });
  });
  const ours = running?.seat === seat;
  const ready = ours && asked && !saving && !(running.begun && moment);
  useEffect(() => {
    if (ready) goOn(running);
  }, [ready, running]);

  return [ours, (left) => setRunning({ left, seat, round: board.round, begun: false })];
}
