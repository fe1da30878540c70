import { useState } from 'react';
import { MAX_NAME } from '../../../../games/warcards/index.ts';
import { ShareDialog } from '../../../features/library/ShareDialog.tsx';
import type { Shelved } from '../../../features/library/shelf.ts';
import { useShelf } from '../../../features/library/use-shelf.ts';
import { PrintButton } from '../../../features/print/PrintButton.tsx';
import { Refused } from '../../../features/Refused.tsx';
import { Button } from '../../../parts/Button.tsx';
import { Select } from '../../../parts/fields.tsx';
import { useBuilderText } from '../armies/words.ts';
import { usePageText } from '../words.ts';
import { fieldOf, type ChosenOptions } from './draft.ts';
import { Forget } from './Forget.tsx';
import { scenarioShelf } from './saved-scenarios.ts';
import styles from './Setup.module.css';
import { TextBox } from '../../../parts/TextBox.tsx';

interface OwnScenariosProps {
  draft: ChosenOptions;
  playable: boolean;
  onOpen: (options: ChosenOptions) => void;
}

/** The field and armies as a scenario of one's own: to save, open again, share or print. */
export function OwnScenarios({ draft, playable, onOpen }: OwnScenariosProps) {
  const t = usePageText();
  const share = useBuilderText()('share');
  const saved = useShelf(scenarioShelf);
  const [typed, setTyped] = useState('');
  const [shelved, setShelved] = useState<Shelved | null>(null);
  const [sharing, setSharing] = useState(false);
  const name = typed.trim() || t('own.unnamed');
  const [field, { armies }] = [fieldOf(draft), draft];

  function open(chosen: string) {
    setTyped(chosen);
    setShelved(null);
    onOpen(saved.find((one) => one.name === chosen)!.options);
  }

  return (
    <div className={styles.group} role="group" aria-label={t('own.title')}>
      <span className={styles.heading}>{t('own.title')}</span>
      <div className={styles.chooser}>
        <TextBox
          label={t('own.name')}
          value={typed}
          placeholder={t('own.unnamed')}
          maxLength={MAX_NAME}
          onChange={setTyped}
        />
        <Button
          disabled={!playable}
          onPress={() => setShelved(scenarioShelf.add({ name, options: { ...field, armies } }))}
        >
          {t('own.save')}
        </Button>
        <Button disabled={!playable} onPress={() => setSharing(true)}>
          {share}
        </Button>
        <PrintButton disabled={!playable} battle={{ ...field, armies }} />
        {saved.length > 0 && (
          <Select aria-label={t('own.open')} value="" onChange={({ target }) => open(target.value)}>
            <option value="">{t('own.open')}</option>
            {saved.map((one) => (
              <option key={one.name} value={one.name}>
                {one.name}
              </option>
            ))}
          </Select>
        )}
        {saved.some((one) => one.name === name) && (
          <Forget words="own.forget" name={name} onForget={scenarioShelf.forget} />
        )}
      </div>
      <small role="status">{shelved && t('own.saved', { name: shelved.name })}</small>
      {shelved?.lasting === false && <Refused reason={{ code: 'notLasting' }} />}
      {sharing && (
        <ShareDialog name={name} screen="/new/warcards" json={{ armies, field }} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
