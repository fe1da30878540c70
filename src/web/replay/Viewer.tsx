import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Mistake } from '../../bots/review.ts';
import type { Seat } from '../../core/seat.ts';
import { reasonText } from '../coach/reason.ts';
import { ReviewDialog } from '../coach/ReviewDialog.tsx';
import { useAnswer } from '../coach/use-answer.ts';
import { Variation, type Line } from '../coach/Variation.tsx';
import { LiveMatch } from '../match/LiveMatch.tsx';
import { ReplayControls } from '../match/sitting.ts';
import { Button } from '../parts/Button.tsx';
import { namesOf } from '../seat-names.ts';
import { Select } from '../parts/fields.tsx';
import { DiceReport } from './DiceReport.tsx';
import { Projector } from './projector.ts';
import type { Review } from './review.ts';
import { Transport } from './Transport.tsx';

/** `own` is the seat that this browser played, if any. */
export function Viewer({ review, own }: { review: Review; own?: Seat }) {
  const { t } = useTranslation('replay');
  const { record, fault } = review;
  const { game } = record;
  const [projector, setProjector] = useState(() => new Projector(review, null, 0));
  const [dialog, setDialog] = useState<'dice' | 'review' | null>('dice');
  const [pupil, setPupil] = useState<Seat | null>(null);
  const [variation, setVariation] = useState<{ mistake: Mistake; line: Line } | null>(null);

  const { connection, reel } = projector;
  const state = useSyncExternalStore(connection.subscribe, connection.state);
  const shown = state.shown!;
  const frame = shown.log.at(-1)!.version - 1;
  const names = namesOf(t, shown.match);
  useEffect(() => () => connection.playback.stop(), [connection]);

  const reviewing = pupil !== null;
  const chances = useAnswer(
    useMemo(() => (reviewing ? ({ type: 'chances', game, record } as const) : null), [reviewing, game, record]),
  );
  const mistakes = useAnswer(
    useMemo(
      () => (pupil === null ? null : ({ type: 'mistakes', game, record, seat: pupil } as const)),
      [pupil, game, record],
    ),
  );

  // A reason may name the units of a battle that is in the view only then.
  const reasonOf = ({ better, entry }: Mistake) =>
    reasonText(review.screen, reel.frame(reel.frameAfter(entry - 1)), better.reason);

  function openReview() {
    projector.jumpTo(frame);
    setPupil(pupil ?? own ?? 0);
    setVariation(null);
    setDialog('review');
  }

  function show(mistake: Mistake, line: Line) {
    const next = projector.eyes === pupil ? projector : new Projector(review, pupil, 0);
    next.sketch(mistake.entry, line === 'played' ? mistake.played : [mistake.better.action]);
    setProjector(next);
    setVariation({ mistake, line });
    setDialog(null);
  }

  const controls = variation ? (
    <Variation
      reason={reasonOf(variation.mistake)}
      {...variation}
      onLine={(line) => show(variation.mistake, line)}
      onBack={openReview}
    />
  ) : (
    <Transport projector={projector} frame={frame} still={!shown.behind && !shown.moment}>
      <Select
        aria-label={t('eyes')}
        value={projector.eyes ?? ''}
        onChange={({ target: { value } }) =>
          setProjector(new Projector(review, value === '' ? null : Number(value), reel.entryOf(frame)))
        }
      >
        <option value="">{t('spectator')}</option>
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
      {dialog === 'review' && pupil !== null && (
        <ReviewDialog
          {...{
            reasonOf,
            names,
            seat: pupil,
            chances: chances.result,
            mistakes: mistakes.result,
            progress: mistakes.progress,
          }}
          failed={Boolean(chances.failed ?? mistakes.failed)}
          onSeat={setPupil}
          onEntry={(entry) => {
            projector.jumpTo(reel.frameAfter(entry));
            setDialog(null);
          }}
          onMistake={(mistake) => show(mistake, 'played')}
          onClose={() => setDialog(null)}
        />
      )}
    </ReplayControls>
  );
}
