import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Viewer as Eyes } from '../../core/seat.ts';
import { Connection } from '../match/connection.ts';
import { LiveMatch } from '../match/LiveMatch.tsx';
import { ReplayControls } from '../match/sitting.ts';
import { storedSpeed } from '../match/speed.ts';
import { Button, SignButton } from '../parts/Button.tsx';
import { Sign } from '../parts/Icon.tsx';
import { namesOf } from '../seat-names.ts';
import { DiceReport } from './DiceReport.tsx';
import { Reel } from './reel.ts';
import styles from './replay.module.css';
import type { Review } from './review.ts';

const LOG_LINES = 300;

/** A connection that is never opened, whose playback is fed from a reel. */
function projectorOf({ game, record, screen }: Review, eyes: Eyes, progress: number) {
  const reel = new Reel(game, record, eyes);
  const connection = new Connection({ id: '', tokens: {}, record }, eyes, screen);
  const last = reel.lines.length - 1;
  const jumpTo = (frame: number) =>
    connection.playback.reset(reel.frame(frame), reel.lines.slice(Math.max(0, frame + 1 - LOG_LINES), frame + 1));
  const playTo = (frame: number) => {
    const { version, decision, waitingFor, over, winners, controls } = reel.frame(frame);
    connection.playback.add({
      line: reel.lines[frame],
      status: { version, decision, waitingFor, over, winners, controls },
    });
  };
  connection.playback.setSpeed(storedSpeed().factor);
  jumpTo(Math.round(progress * last));
  return { connection, last, jumpTo, playTo };
}

export function Viewer({ review }: { review: Review }) {
  const { t } = useTranslation('replay');
  const [look, setLook] = useState<{ eyes: Eyes; progress: number }>({ eyes: null, progress: 0 });
  const [playing, setPlaying] = useState(false);
  const [reporting, setReporting] = useState(true);
  const { connection, last, jumpTo, playTo } = useMemo(
    () => projectorOf(review, look.eyes, look.progress),
    [review, look],
  );
  const state = useSyncExternalStore(connection.subscribe, connection.state);
  const shown = state.shown!;
  const frame = shown.log.at(-1)!.version - 1;
  const still = !shown.behind && !shown.moment;
  const names = namesOf(t, shown.match);
  const running = playing && frame < last;

  useEffect(() => () => connection.playback.stop(), [connection]);
  useEffect(() => {
    if (!running || !still) return;
    const timer = setTimeout(() => playTo(frame + 1), 30);
    return () => clearTimeout(timer);
  }, [running, still, frame, playTo]);

  function seek(to: number) {
    setPlaying(false);
    jumpTo(Math.max(0, Math.min(last, to)));
  }

  function stepOn() {
    seek(frame);
    if (frame < last) playTo(frame + 1);
  }

  function playOrPause() {
    if (running || frame === last) jumpTo(running ? frame : 0);
    setPlaying(!running);
  }

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (target instanceof Element && target.closest('input, select, main, dialog')) return;
    if (key === 'ArrowLeft') seek(frame - 1);
    if (key === 'ArrowRight') stepOn();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const controls = (
    <nav className={styles.controls} aria-label={t('controls')}>
      <SignButton sign="back" label={t('back')} disabled={frame === 0} onPress={() => seek(frame - 1)} />
      <SignButton
        tone="plain"
        sign={running ? 'pause' : 'play'}
        label={t(running ? 'pause' : 'play')}
        onPress={playOrPause}
      />
      <SignButton sign="forward" label={t('forward')} disabled={frame === last} onPress={stepOn} />
      <input
        type="range"
        aria-label={t('position')}
        max={last}
        value={frame}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <output>{t('frame', { frame, last })}</output>
      <select
        aria-label={t('eyes')}
        value={look.eyes ?? ''}
        onChange={({ target: { value } }) =>
          setLook({ eyes: value === '' ? null : Number(value), progress: frame / Math.max(1, last) })
        }
      >
        <option value="">{t('spectator')}</option>
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {t('asSeat', { name })}
          </option>
        ))}
      </select>
      <Button tone={review.fault ? 'danger' : 'plain'} onPress={() => setReporting(true)}>
        <Sign name={review.fault ? 'warning' : 'check'} /> {t(review.fault ? 'dice.failed' : 'dice.button')}
      </Button>
    </nav>
  );

  return (
    <ReplayControls value={controls}>
      <LiveMatch connection={connection} screen={review.screen} state={state} shown={shown} />
      {reporting && <DiceReport review={review} names={names} onClose={() => setReporting(false)} />}
    </ReplayControls>
  );
}
