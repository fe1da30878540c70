import { useState, type ReactNode } from 'react';
import type { Advice } from '../../../bots/coach.ts';
import type { Tagged } from '../../../core/game.ts';
import { ATTACKER, warCards, type BattleAction, type Side, type WarCards } from '../../../games/warcards/index.ts';
import { SuggestButton, Suggestion } from '../../features/coach/Suggest.tsx';
import { useFor } from '../../parts/use-for.ts';
import { useKey } from '../../parts/use-key.ts';
import { cuesOfAdvice, leftOpen } from './advice.ts';
import { Board } from './board/Board.tsx';
import styles from './desk/Desk.module.css';
import { Desk, type DeskProps } from './desk/Desk.tsx';
import { Leaving } from './desk/Leaving.tsx';
import { useUnasked } from './desk/use-unasked.ts';
import { HabitToggle } from './HabitToggle.tsx';
import { cuesOf } from './moments.ts';
import { Idle } from './prompts/Idle.tsx';
import { usePrompt } from './prompts/use-prompt.ts';
import { useWords } from './words.ts';

interface BattleTableProps extends Pick<DeskProps, 'sitting' | 'onward' | 'band'> {
  /** For a game that holds the battle: the War Cards action inside one of its coach's, and what a withdrawal means there. */
  unwrap?: (action: Tagged) => BattleAction;
  withdrawal?: ReactNode;
}

/** The field and its desk. They fill a `MatchFrame`. */
export function BattleTable({ unwrap = (action) => action as BattleAction, withdrawal, ...desk }: BattleTableProps) {
  const { view, seat, shared, asked, moment, match, act, connection } = desk.sitting;
  const words = useWords(view);
  const { due, held } = useUnasked(desk.sitting);
  // The last card drawn is left to be read before the next question covers it.
  const answering = asked && !due && !moment && !warCards.delegated(view, seat!);
  const [prompt, unpick] = usePrompt({
    battle: view,
    side: answering ? (seat as Side) : null,
    hints: match.hints,
    act,
    refuse: (refusal) => connection.refuse(refusal),
  });
  const [advice, setAdvice] = useFor<Advice<WarCards> | null>(match.decision, null);
  const [close, setClose] = useState(false);
  useKey('Escape', () => (moment ? connection.playback.skip() : unpick()));

  return (
    <div className={styles.screen}>
      <div className={styles.board} data-board>
        <Board
          {...(prompt ?? { cues: moment ? cuesOf(words, view, moment.event, desk.sitting.log) : undefined })}
          {...(prompt && advice && { cues: { ...prompt.cues, ...cuesOfAdvice(view.rules, advice.action) } })}
          battle={moment?.event.type === 'destroyed' ? moment.before : view}
          // On a shared screen the table stays as it lies, whoever is to play.
          near={shared || seat === null ? ATTACKER : (seat as Side)}
          close={close}
        />
      </div>
      <Desk
        {...desk}
        prompt={prompt}
        suggest={
          prompt && <SuggestButton onAdvice={({ action, reason }) => setAdvice({ action: unwrap(action), reason })} />
        }
        suggestion={
          prompt && advice && <Suggestion reason={advice.reason} onPlay={() => act(leftOpen(advice.action))} />
        }
        aside={
          <>
            {prompt && view.pending?.decision === 'stand' && (
              <>
                {withdrawal}
                <HabitToggle habit="steadfast" />
              </>
            )}
            {prompt && held && (
              <Idle battle={view} idle={held.idle} lead={words.t('idle.held', { round: held.round })} />
            )}
            {prompt && <Leaving sitting={desk.sitting} />}
          </>
        }
        close={close}
        onZoom={() => setClose(!close)}
      />
    </div>
  );
}
