import type { ReactNode } from 'react';
import type { Advice } from '../../../bots/coach.ts';
import { forecast } from '../../../games/galaxy/forecast.ts';
import type { GalaxyTypes } from '../../../games/galaxy/galaxy.ts';
import { playerOf } from '../../../games/galaxy/position.ts';
import { SuggestButton } from '../../coach/Suggest.tsx';
import { UndoButton } from '../../match/buttons.tsx';
import { Button } from '../../parts/Button.tsx';
import { Icon, Sign } from '../../parts/Icon.tsx';
import { useKey } from '../../parts/use-key.ts';
import { warningsOf } from '../bills.ts';
import { ICONS } from '../icons.ts';
import { useScene } from '../scene.ts';
import type { Prompt } from '../steps/prompt.ts';
import { figure } from '../words.ts';
import styles from './Desk.module.css';
import { Hint } from './Hint.tsx';
import { Rule } from './Rule.tsx';
import { Warnings } from './Warnings.tsx';

/** What is being asked, and the controls to answer it. */
export function Orders({
  prompt: { title, rule, advice, body },
  hint,
}: {
  prompt: Prompt;
  hint: Advice<GalaxyTypes> | null;
}) {
  const scene = useScene();
  const { t, sitting } = scene;
  const outlook = sitting.asked && !scene.board.battle ? forecast(scene) : null;
  return (
    <div className={styles.orders}>
      <div className={styles.heading}>
        <h2 aria-live="polite">{title}</h2>
        {rule && <Rule id={rule} />}
        {sitting.seat !== null && (
          <span className={styles.purse}>
            <Icon path={ICONS.credits} label={t('standings.credits')} /> {figure(t, playerOf(scene).credits)}
          </span>
        )}
      </div>
      <DraftState />
      {hint && <Hint {...hint} />}
      {advice && <p className={styles.advice}>{advice}</p>}
      {outlook && (
        <Warnings
          warnings={[...warningsOf(t, outlook.thisTurn, 'thisTurn'), ...warningsOf(t, outlook.nextTurn, 'nextTurn')]}
        />
      )}
      {body}
    </div>
  );
}

/** G28: a plan that is saved is not yet a plan that is committed. */
function DraftState() {
  const scene = useScene();
  const { t, sitting } = scene;
  if (sitting.seat === null || !sitting.view.drafts[sitting.seat] || sitting.behind) return null;
  const state = playerOf(scene).step === null ? 'committed' : sitting.saving ? 'saving' : 'saved';
  return (
    <p className={styles.draft} data-state={state}>
      <Sign name={state === 'committed' ? 'lock' : 'check'} /> {t(`draft.${state}`)}
    </p>
  );
}

interface CommandsProps {
  prompt: Prompt;
  /** The dice, where there is room for them beside the buttons that roll them. */
  tray: ReactNode;
  onHint: (advice: Advice<GalaxyTypes>) => void;
}

/** Always in the same place, with the primary button last, so that a turn can be clicked through without hunting. */
export function Commands({ prompt: { primary, secondary = [] }, tray, onHint }: CommandsProps) {
  const { t, sitting } = useScene();
  const playing = sitting.seat !== null && !sitting.match.over;
  useKey('Ctrl+Enter', () => primary?.run());
  return (
    <div className={styles.commands} role="group" aria-label={t('commands')}>
      {tray}
      {secondary.length > 0 && (
        <div className={styles.secondary}>
          {secondary.map(({ label, run }) => (
            <Button small key={label} disabled={sitting.saving} onPress={run}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {playing && <UndoButton />}
      {playing && <SuggestButton<GalaxyTypes> onAdvice={onHint} />}
      <Button
        tone={primary ? 'primary' : 'plain'}
        className={styles.primary}
        aria-keyshortcuts="Control+Enter"
        disabled={!primary || sitting.saving}
        onPress={primary?.run}
      >
        {primary?.label ?? t('waiting.button')}
      </Button>
    </div>
  );
}
