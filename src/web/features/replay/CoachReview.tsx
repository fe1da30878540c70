import { useCallback, useMemo, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { withVerdicts } from '../../../bots/chances.ts';
import type { Mistake } from '../../../bots/review.ts';
import type { Tagged } from '../../../core/game.ts';
import type { Seat } from '../../../core/seat.ts';
import { refusalOf } from '../../data/api.ts';
import { tryAgain } from '../../data/local/try-again.ts';
import { useTranslation } from '../../parts/texts.tsx';
import { Comparison } from '../coach/Comparison.tsx';
import { reasonText } from '../coach/reason.ts';
import { ReviewDialog } from '../coach/ReviewDialog.tsx';
import { useAnswer } from '../coach/use-answer.ts';
import type { Connection } from '../match/connection.ts';
import type { Sitting } from '../match/sitting.ts';
import type { Reason } from '../Refused.tsx';
import { Reel } from './reel.ts';
import type { Review } from './review.ts';

interface CoachReviewProps {
  review: Review;
  connection: Connection;
  names: readonly string[];
  pupil: Seat;
  /** While it is closed, the coach goes on thinking and keeps its answers. */
  open: boolean;
  onPupil: (seat: Seat) => void;
  onEntry: (entry: number) => void;
  onClose: () => void;
}

/** The coach's review of one seat's play. */
export function CoachReview({ review, connection, names, pupil, open, onPupil, onEntry, onClose }: CoachReviewProps) {
  const { game, record, screen } = review;
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Reason | null>(null);
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const chances = useAnswer<number[][]>(
    record.game,
    useCallback((bots) => bots.chances(record), [record]),
  );
  const mistakes = useAnswer<Mistake[]>(
    record.game,
    useCallback((bots, onProgress) => bots.mistakes(record, pupil, onProgress), [record, pupil]),
  );
  const reel = useMemo(() => new Reel(game, record, pupil), [game, record, pupil]);

  const sittingAt = useCallback(
    (entry: number, actions: readonly Tagged[]): Sitting => {
      const match = reel.frame(reel.frameAfter(entry - 1), screen.unconfirmed(actions));
      return {
        ...{ match, view: match.view, seat: pupil, names, connection, screen, log: [], moment: null, link: 'live' },
        ...{ behind: false, asked: false, shared: false, saving: false },
        act: () => Promise.resolve(false),
        refuse: (reason) => connection.refuse(reason),
      };
    },
    [reel, screen, pupil, names, connection],
  );
  // A reason may name the units of a battle that is in the view only then.
  const reasonOf = ({ better, entry }: Mistake) => reasonText(screen, sittingAt(entry, []).match, better.reason);

  // Kept, so that a second press starts no second game.
  const starting = useRef<Promise<void>>(null);
  const again = ({ entry }: Mistake) =>
    (starting.current ??= tryAgain(game, record, entry, pupil, record.seats[pupil]!.name ?? t('seat.alone')).then(
      (id) => navigate(`/m/${id}`),
      (error) => {
        starting.current = null;
        setRefusal(refusalOf(error));
      },
    ));

  if (!open) return null;
  const line = chances.result ?? [];
  const teams = game.seating?.teamsIn(game.setup(record.rules, record.seats.length));
  // The line is of the true board, and a verdict of the one that the pupil guessed at.
  const fogged = Boolean(game.fog?.lifted(record.rules));
  return (
    <>
      <ReviewDialog
        {...{ reasonOf, names, onEntry, onClose }}
        seat={pupil}
        chances={fogged ? line : withVerdicts(line, pupil, mistakes.result ?? [], teams)}
        caveat={fogged ? 'fogged' : 'closer'}
        mistakes={mistakes.result}
        progress={mistakes.progress}
        failed={(chances.failed ?? mistakes.failed) ? { code: 'unexpected' } : refusal}
        onAgain={review.legalityChecked ? again : undefined}
        onSeat={onPupil}
        onMistake={setMistake}
      />
      {mistake && mistakes.result && (
        <Comparison
          {...{ mistake, sittingAt }}
          mistakes={mistakes.result}
          reason={reasonOf(mistake)}
          onMistake={setMistake}
          onClose={() => setMistake(null)}
        />
      )}
    </>
  );
}
