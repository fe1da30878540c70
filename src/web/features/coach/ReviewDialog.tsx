import type { Mistake } from '../../../bots/review.ts';
import type { Seat } from '../../../core/seat.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Emblem, seatColour } from '../../parts/Emblem.tsx';
import { Choice } from '../../parts/fields.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { Refused, type Reason } from '../Refused.tsx';
import styles from './coach.module.css';

interface ReviewDialogProps {
  reasonOf: (mistake: Mistake) => string;
  names: readonly string[];
  seat: Seat;
  /** By entry, then by seat. */
  chances: number[][];
  /** What else is to be said of them, as a key of `review`. */
  caveat: string;
  mistakes: Mistake[] | undefined;
  progress: number;
  failed: Reason | null;
  onSeat: (seat: Seat) => void;
  onEntry: (entry: number) => void;
  onMistake: (mistake: Mistake) => void;
  /** Absent for a game under earlier rules, which cannot be played on. */
  onAgain?: (mistake: Mistake) => unknown;
  onClose: () => void;
}

export function ReviewDialog(props: ReviewDialogProps) {
  const { reasonOf, names, seat, chances, mistakes, progress, failed, onAgain } = props;
  const { t } = useTranslation('replay');
  return (
    <Dialog wide title={t('review.title')} onClose={props.onClose}>
      {failed && <Refused reason={failed} />}
      <h3>{t('review.chances')}</h3>
      <ChanceChart chances={chances} seat={seat} mistakes={mistakes ?? []} onEntry={props.onEntry} />
      <Choice
        label={t('review.mistakes')}
        value={String(seat)}
        options={names.map((name, one) => ({
          value: String(one),
          label: (
            <>
              <Emblem seat={one} size={16} />
              <bdi className={styles.name} data-crowded={names.length > 3}>
                {name}
              </bdi>
            </>
          ),
        }))}
        onChange={(value) => props.onSeat(Number(value))}
      />
      {!mistakes && !failed && (
        <progress className={styles.progress} aria-label={t('review.thinking')} value={progress} />
      )}
      {mistakes?.length === 0 && <p>{t('review.flawless')}</p>}
      <ol className={styles.mistakes}>
        {mistakes?.map((mistake, index) => (
          <li key={mistake.entry}>
            <b>{index + 1}</b>
            <strong>{t('review.cost', { played: mistake.chancePlayed, better: mistake.chanceBetter })}</strong>
            <p>{t('review.instead', { reason: reasonOf(mistake) })}</p>
            <div className={styles.buttons}>
              <Button small onPress={() => props.onMistake(mistake)}>
                {t('review.show')}
              </Button>
              {onAgain && (
                <Button small tone={index === 0 ? 'primary' : 'plain'} onPress={() => onAgain(mistake)}>
                  {t('review.again')}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ol>
      <p className={styles.note}>
        {t('review.method')} {t(`review.${props.caveat}`)}
      </p>
    </Dialog>
  );
}

const [WIDTH, HEIGHT] = [1000, 100];
const MOST_POINTS = 400;
const DASHES = [undefined, '10 4', '3 3', '18 4', '9 3 2 3', '1.5 3'];

interface ChartProps extends Pick<ReviewDialogProps, 'seat' | 'onEntry'> {
  chances: number[][];
  mistakes: Mistake[];
}

/** A click goes to that moment; the replay's slider does the same by keyboard. */
function ChanceChart({ chances, seat, mistakes, onEntry }: ChartProps) {
  const { t } = useTranslation('replay');
  const last = Math.max(1, chances.length - 1);
  const stride = Math.ceil(chances.length / MOST_POINTS);
  const marked = [last, ...mistakes.map(({ entry }) => entry)];
  const entries = [...chances.keys()].filter((entry) => entry % stride === 0 || marked.includes(entry));
  const pointsOf = (one: Seat) =>
    entries.map((entry) => `${(WIDTH * entry) / last},${HEIGHT * (1 - chances[entry]![one]!)}`).join(' ');
  return (
    <div className={styles.chart}>
      <div aria-hidden>
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{t('review.percent', { share })}</span>
        ))}
      </div>
      <div className={styles.plot}>
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t('review.chances')}
          onClick={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            onEntry(Math.round((last * (clientX - left)) / width));
          }}
        >
          <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} stroke="var(--line)" />
          {chances[0] && (
            <polygon
              points={`0,${HEIGHT} ${pointsOf(seat)} ${WIDTH},${HEIGHT}`}
              fill={seatColour(seat)}
              opacity={0.14}
            />
          )}
          {chances[0]?.map((_, one) => (
            <polyline
              key={one}
              points={pointsOf(one)}
              stroke={seatColour(one)}
              strokeDasharray={DASHES[one]}
              strokeWidth={one === seat ? 2.5 : 1.5}
            />
          ))}
        </svg>
        {mistakes.map(({ entry }, index) => (
          <b
            key={entry}
            style={{ left: `${(100 * entry) / last}%`, bottom: `${100 * (chances[entry]?.[seat] ?? 0)}%` }}
          >
            {index + 1}
          </b>
        ))}
      </div>
    </div>
  );
}
