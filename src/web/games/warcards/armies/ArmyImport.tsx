import { useState } from 'react';
import { z } from 'zod';
import { useDraft } from '../../../data/use-draft.ts';
import type { ArmyFile } from '../../../../formats/army.ts';
import { Button, SignButton } from '../../../parts/Button.tsx';
import { Dialog, DialogButtons } from '../../../parts/Dialog.tsx';
import { Select } from '../../../parts/fields.tsx';
import { FileButton, FileDrop } from '../../../parts/FileDrop.tsx';
import { useTranslation } from '../../../parts/texts.tsx';
import styles from './ArmyImport.module.css';
import { REMARK_CATALOGUES, Remarks } from './Remarks.tsx';
import { useImport, type Importer } from './use-import.ts';

export const useImportText = () => useTranslation(REMARK_CATALOGUES).t;

function PasteDialog({ importer: { last, open }, onClose }: { importer: Importer; onClose: () => void }) {
  const t = useImportText();
  const [text, setText] = useDraft('pasted-army', z.string(), '');
  const [tried, setTried] = useState(false);
  async function read() {
    const reading = await open(text);
    if (!reading.ok && reading.parts.length === 0) return setTried(true);
    setText('');
    onClose();
  }
  return (
    <Dialog title={t('paste.title')} onClose={onClose}>
      <label className={styles.paste}>
        {t('paste.text')}
        <textarea
          ref={(box) => box?.setAttribute('autofocus', '')}
          rows={8}
          wrap="off"
          spellCheck={false}
          placeholder={t('paste.example')}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {tried && last && !last.reading.ok && (
        <div role="alert">
          <Remarks kind="refusal" remarks={last.reading.faults} />
        </div>
      )}
      <DialogButtons>
        <Button onPress={onClose}>{t('shell:cancel')}</Button>
        <Button tone="primary" disabled={text.trim() === ''} onPress={read}>
          {t('paste.read')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

export function ImportButtons({ importer, small }: { importer: Importer; small?: boolean }) {
  const t = useImportText();
  const [pasting, setPasting] = useState(false);
  return (
    <div className={styles.ways}>
      <FileButton small={small} onFile={importer.open}>
        {t('openFile')}
      </FileButton>
      <Button small={small} onPress={() => setPasting(true)}>
        {t('paste.open')}
      </Button>
      {pasting && <PasteDialog importer={importer} onClose={() => setPasting(false)} />}
    </div>
  );
}

/** What came of the last roster: its faults or its warnings, and the other armies of its file. */
export function ImportReport({ importer: { last, open, dismiss } }: { importer: Importer }) {
  const t = useImportText();
  if (!last) return null;
  const { source, reading } = last;
  const [from, file] = typeof source === 'string' ? ['pasted', ''] : ['file', source.name];
  return (
    <div className={styles.report} data-ok={reading.ok}>
      <div role={reading.ok ? 'status' : 'alert'}>
        <strong>
          {reading.ok
            ? t(`read.${from}`, { file, count: reading.value.army.cards.length })
            : t(`notRead.${from}`, { file })}
        </strong>
        <Remarks
          kind={reading.ok ? 'warning' : 'refusal'}
          remarks={reading.ok ? reading.value.warnings : reading.faults}
        />
      </div>
      <SignButton small sign="close" label={t('shell:dismiss')} onPress={dismiss} />
      {reading.parts.length > 0 && (
        <label className={styles.parts}>
          {t('part')}
          <Select value={reading.part} onChange={(event) => void open(source, event.target.value)}>
            {reading.parts.map((part, index) => (
              <option key={index} value={part}>
                {part}
              </option>
            ))}
          </Select>
        </label>
      )}
    </div>
  );
}

/** Takes a roster that is chosen, pasted, or dropped anywhere in the window unless `drop` is false. */
export function ArmyImport({ onRead, drop = true }: { onRead: (file: ArmyFile) => void; drop?: boolean }) {
  const t = useImportText();
  const importer = useImport(t('pastedName'), onRead);
  return (
    <div className={styles.import}>
      {drop && <FileDrop label={t('drop')} onFile={importer.open} />}
      <ImportButtons importer={importer} />
      <ImportReport importer={importer} />
    </div>
  );
}
