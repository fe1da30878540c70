import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Seat } from '../../../core/seat.ts';
import { LiveMatch } from '../match/LiveMatch.tsx';
import { ReplayControls } from '../match/sitting.ts';
import { Button } from '../../parts/Button.tsx';
import { namesOf } from '../seat-names.ts';
import { Select } from '../../parts/fields.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { DiceReport } from './DiceReport.tsx';
import { CoachReview } from './CoachReview.tsx';
import { Projector } from './projector.ts';
import type { Review } from './review.ts';
import { Transport } from './Transport.tsx';

/** `own` is the seat that this browser played, if any. */
export function ReplayScreen({ review, own }: { review: Review; own?: Seat }) {
  const { t } = useTranslation('replay');
  const { fault } = review;
  const [projector, setProjector] = useState(() => new Projector(review, null, 0));
  const [dialog, setDialog] = useState<'dice' | 'review' | null>('dice');
  const [pupil, setPupil] = useState<Seat | null>(null);

  const { connection, reel } = projector;
  const state = useSyncExternalStore(connection.subscribe, connection.state);
  const shown = state.shown!;
  const frame = shown.log.at(-1)!.version - 1;
  const { seats, controls: players } = shown.match;
  const names = useMemo(() => namesOf(t, { seats, controls: players }), [t, seats, players]);
  useEffect(() => () => connection.playback.stop(), [connection]);

  function openReview() {
    projector.jumpTo(frame);
    setPupil(pupil ?? own ?? 0);
    setDialog('review');
  }

  const controls = (
    <Transport projector={projector} frame={frame} still={!shown.behind && !shown.moment}>
      <Select
        aria-label={t('eyes')}
        value={projector.eyes ?? ''}
        onChange={({ target: { value } }) =>
          setProjector(new Projector(review, value === '' ? null : Number(value), reel.entryOf(frame)))
        }
      >
        <option value="">{t(review.game.fog?.lifted(review.record.rules) ? 'fogLifted' : 'spectator')}</option>
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {t('asSeat', { name })}
          </option>
        ))}
      </Select>
      <Button tone={fault ? 'danger' : 'plain'} sign={fault ? 'warning' : 'check'} onPress={() => setDialog('dice')}>
        {t(fault ? 'dice.failed' : 'dice.button')}
      </Button>
      {!fault && (
        <Button sign="hint" onPress={openReview}>
          {t('review.button')}
        </Button>
      )}
    </Transport>
  );

  return (
    <ReplayControls value={controls}>
      <LiveMatch connection={connection} screen={review.screen} state={state} shown={shown} />
      {dialog === 'dice' && (
        <DiceReport review={review} names={names} onReview={openReview} onClose={() => setDialog(null)} />
      )}
      {pupil !== null && (
        <CoachReview
          {...{ review, connection, names, pupil }}
          open={dialog === 'review'}
          onPupil={setPupil}
          onEntry={(entry) => {
            projector.jumpTo(reel.frameAfter(entry));
            setDialog(null);
          }}
          onClose={() => setDialog(null)}
        />
      )}
    </ReplayControls>
  );
}
