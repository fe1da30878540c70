import { useTranslation } from 'react-i18next';
import type { Mistake } from '../../bots/review.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/fields.tsx';
import styles from './coach.module.css';

export type Line = 'played' | 'better';

interface VariationProps {
  reason: string;
  mistake: Mistake;
  line: Line;
  onLine: (line: Line) => void;
  onBack: () => void;
}

/** Stands in for the replay's controls while a mistake is on the board. */
export function Variation({ reason, mistake, line, onLine, onBack }: VariationProps) {
  const { t } = useTranslation('replay');
  return (
    <nav className={styles.variation} aria-label={t('review.title')}>
      <Choice
        hideLabel
        label={t('review.line')}
        value={line}
        options={[
          { value: 'played', label: t('review.played', { share: mistake.chancePlayed }) },
          { value: 'better', label: t('review.better', { share: mistake.chanceBetter }) },
        ]}
        onChange={onLine}
      />
      <p>{line === 'better' ? reason : t('review.playedNote')}</p>
      <Button sign="back" onPress={onBack}>
        {t('review.back')}
      </Button>
    </nav>
  );
}
