import { useState } from 'react';
import type { Battle, UnitId } from '../../../games/warcards/index.ts';
import { CardGuide } from '../card/CardGuide.tsx';
import { UnitCard } from '../card/UnitCard.tsx';
import { useWords } from '../words.ts';
import styles from './Prompts.module.css';

/** The cards in the player's hand, where a press enlarges them. */
export function Picked({ battle, units }: { battle: Battle; units: readonly UnitId[] }) {
  const { t, unitName } = useWords(battle);
  const [enlarged, enlarge] = useState<UnitId | null>(null);
  return (
    <div className={styles.hand}>
      {units.map((id) => (
        <button key={id} type="button" aria-label={t('guide.open', { unit: unitName(id) })} onClick={() => enlarge(id)}>
          <UnitCard battle={battle} id={id} detail="full" />
        </button>
      ))}
      {units.length === 1 && <small>{t('guide.invite')}</small>}
      {enlarged !== null && <CardGuide battle={battle} id={enlarged} onClose={() => enlarge(null)} />}
    </div>
  );
}
