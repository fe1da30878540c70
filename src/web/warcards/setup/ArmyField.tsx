import { useId, useRef, useState } from 'react';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { MAX_ARMY_BYTES, readArmy, type ArmyFile } from '../../../formats/army.ts';
import { ARMY_IDS, type Roster, type Side } from '../../../games/warcards/index.ts';
import { Button, SignButton } from '../../parts/Button.tsx';
import { Confirm } from '../../parts/Dialog.tsx';
import { Emblem } from '../../parts/Emblem.tsx';
import { Sign } from '../../parts/Icon.tsx';
import { Refused } from '../../parts/Refused.tsx';
import { usePageText } from '../words.ts';
import { ArmyPreview } from './ArmyPreview.tsx';
import type { ArmyChoice } from './draft.ts';
import styles from './Setup.module.css';

interface ArmyFieldProps {
  side: Side;
  value: ArmyChoice;
  saved: readonly Roster[];
  onChange: (army: ArmyChoice) => void;
  onForget: (name: string) => void;
}

const FILE = 'file';
const SAVED = 'saved:';

/** One side's army: ready-made, saved from an earlier battle, or read from a file. */
export function ArmyField({ side, value, saved, onChange, onForget }: ArmyFieldProps) {
  const t = usePageText();
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);

  const [file, setFile] = useState<ArmyFile | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [forgetting, setForgetting] = useState(false);
  const key = typeof value === 'string' ? value : value === file?.roster ? FILE : SAVED + value.name;

  function choose(next: string) {
    setRefusal(null);
    onChange(ARMY_IDS.find((army) => army === next) ?? saved.find(({ name }) => SAVED + name === next) ?? file!.roster);
  }

  async function open(chosen: File) {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await chosen
      .slice(0, MAX_ARMY_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return setRefusal(refuse(null, 'unreadable'));
    const read = readArmy(new Uint8Array(bytes), chosen.name.replace(/\.[^.]*$/, ''));
    setRefusal(read.ok ? null : read.refusal);
    if (!read.ok) return;
    setFile(read.value);
    onChange(read.value.roster);
  }

  return (
    <div className={styles.group} role="group" aria-labelledby={id}>
      <div className={styles.heading}>
        <Emblem seat={side} /> <span id={id}>{t(`setup.army.${side}`)}</span>
      </div>
      <div className={styles.chooser}>
        <select aria-labelledby={id} value={key} onChange={(event) => choose(event.target.value)}>
          {file && <option value={FILE}>{file.army.name}</option>}
          {saved.length > 0 && (
            <optgroup label={t('setup.saved')}>
              {saved.map(({ name }) => (
                <option key={name} value={SAVED + name}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
          <optgroup label={t('setup.readyMade')}>
            {ARMY_IDS.map((army) => (
              <option key={army} value={army}>
                {t(`warcards:army.${army}.name`)}
              </option>
            ))}
          </optgroup>
        </select>
        {key.startsWith(SAVED) && (
          <SignButton sign="trash" label={t('setup.forget.verb')} onPress={() => setForgetting(true)} />
        )}
        <Button onPress={() => picker.current!.click()}>{t('setup.openFile')}</Button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            // So that the same file can be opened again once it is corrected.
            target.value = '';
          }}
        />
      </div>
      {refusal && <Refused reason={refusal} game="warcards" />}
      <ArmyPreview army={value} side={side} />
      {key === FILE &&
        file!.warnings.map(({ code, params }, index) => (
          <small key={index} className={styles.warning}>
            <Sign name="warning" /> {t(`warcards:warning.${code}`, { replace: params })}
          </small>
        ))}
      {forgetting && (
        <Confirm
          danger
          title={t('setup.forget.title')}
          verb={t('setup.forget.verb')}
          onConfirm={() => onForget(key.slice(SAVED.length))}
          onClose={() => setForgetting(false)}
        >
          {t('setup.forget.text', { name: key.slice(SAVED.length) })}
        </Confirm>
      )}
    </div>
  );
}
