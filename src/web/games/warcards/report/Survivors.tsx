import { useState } from 'react';
import { survivorsOf, writeArmy } from '../../../../formats/army-export.ts';
import { heroFateOf, type Battle, type Side } from '../../../../games/warcards/index.ts';
import { MAX_NAME } from '../../../../games/warcards/name.ts';
import { Button } from '../../../parts/Button.tsx';
import { Refused } from '../../../features/Refused.tsx';
import { saveFile } from '../../../data/save-file.ts';
import type { Shelved } from '../../../features/library/shelf.ts';
import { armyShelf } from '../saved-armies.ts';
import { armyName, usePageText } from '../words.ts';
import styles from './Report.module.css';
import { TextBox } from '../../../parts/TextBox.tsx';

/** Keeps what is left of an army, with its hits, for the next battle. */
export function Survivors({ battle, side }: { battle: Battle; side: Side }) {
  const t = usePageText();
  const army = battle.rules.armies[side];
  const proposed = army.id === null ? army.name : t('survivors.name', { army: armyName(t, army) });
  const [name, setName] = useState(proposed);
  const [savedAs, setSavedAs] = useState<Shelved | null>(null);
  const survivors = survivorsOf(battle, side);
  if (!survivors) return null;
  const roster = { ...survivors, name: name.trim() || proposed };
  const heroesLost = battle.units.some((unit) => unit.side === side && (heroFateOf(unit) ?? 'escaped') !== 'escaped');
  const label = t(`survivors.label.${side}`);
  return (
    <div className={styles.survivors} role="group" aria-label={label}>
      <h4>{label}</h4>
      <TextBox label={t('survivors.nameLabel')} value={name} maxLength={MAX_NAME} onChange={setName} />
      <div className={styles.row}>
        <Button onPress={() => setSavedAs(armyShelf.add(roster))}>{t('survivors.save')}</Button>
        <Button onPress={() => saveFile(`${roster.name}.json`, writeArmy(roster), 'application/json')}>
          {t('survivors.download')}
        </Button>
      </div>
      <small role="status">
        {savedAs === null
          ? t(heroesLost ? 'survivors.withoutHeroes' : 'survivors.note')
          : t('survivors.saved', { name: savedAs.name })}
      </small>
      {savedAs?.lasting === false && <Refused reason={{ code: 'notLasting' }} />}
    </div>
  );
}
