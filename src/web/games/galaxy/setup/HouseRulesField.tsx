import { useId, useState } from 'react';
import type { Refusal } from '../../../../core/refusal.ts';
import { address } from '../../../data/address.ts';
import { Button, SignButton } from '../../../parts/Button.tsx';
import { Confirm, Dialog, DialogButtons } from '../../../parts/Dialog.tsx';
import { Select } from '../../../parts/fields.tsx';
import { ShareDialog } from '../../../features/library/ShareDialog.tsx';
import { useShared } from '../../../features/library/use-shared.ts';
import { useShelf } from '../../../features/library/use-shelf.ts';
import { useTranslation } from '../../../parts/texts.tsx';
import { MAX_RULES_NAME, type House, type HouseRules } from '../house/index.ts';
import styles from '../maps/maps.module.css';
import { MapRefused } from '../maps/notes.tsx';
import { TextBox } from '../../../parts/TextBox.tsx';

interface HouseRulesFieldProps<Settings> {
  house: House<Settings>;
  /** As the form has them, where a figure may be blank or out of bounds. */
  settings: object;
  onChange: (settings: Settings) => void;
}

/** A link opens the set-up that it was made in, or Galaxy's if the form stands somewhere else. */
const setupPath = () => (address().pathname.startsWith('/new/') ? address().pathname : '/new/galaxy');

/** Chooses, saves and shares every option and figure of the form below it. */
export function HouseRulesField<Settings>({ house, settings, onChange }: HouseRulesFieldProps<Settings>) {
  const { t } = useTranslation(['maps-page', 'shell']);
  const id = useId();
  const saved = useShelf(house.shelf);
  const [name, setName] = useState('');
  const [received, setReceived] = useState<HouseRules | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [dialog, setDialog] = useState<'save' | 'share' | 'delete' | null>(null);
  const close = () => setDialog(null);

  const options = house.changesIn(settings);
  const standard = Object.keys(options).length === 0;
  const inForce = (rules: HouseRules) => JSON.stringify(rules.options) === JSON.stringify(options);
  const chosen = saved.find((rules) => rules.name === name && inForce(rules)) ?? saved.find(inForce);
  const rules = chosen ?? { format: 1, name: name.trim() || t('house.unnamed'), options };
  const replaces = saved.some((other) => other.name === rules.name);

  function choose(next?: HouseRules) {
    setRefusal(null);
    setName(next?.name ?? '');
    onChange(next ? house.settingsOf(next) : house.standard);
  }

  useShared((json) => {
    const read = json.ok ? house.read(json.value) : json;
    if (!read.ok) return setRefusal(read.refusal);
    choose(read.value);
    setReceived(read.value);
  });

  function ask(next: 'save' | 'share') {
    const read = house.read(rules);
    setRefusal(read.ok ? null : read.refusal);
    if (read.ok) setDialog(next);
  }

  function save() {
    const shelved = replaces ? house.shelf.replace(rules.name, rules) : house.shelf.add(rules);
    setName(shelved.name);
    close();
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t('house.label')}</label>
      <div className={styles.houseRules}>
        <Select
          id={id}
          value={chosen ? saved.indexOf(chosen) : standard ? 'standard' : 'unsaved'}
          onChange={({ target }) => choose(saved[Number(target.value)])}
        >
          <option value="standard">{t('house.standard')}</option>
          {saved.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
          {!chosen && !standard && <option value="unsaved">{t('house.unsaved')}</option>}
        </Select>
        <div className={styles.buttons}>
          {chosen ? (
            <SignButton
              sign="trash"
              label={t('delete.label', { name: chosen.name })}
              onPress={() => setDialog('delete')}
            />
          ) : (
            <Button small disabled={standard} onPress={() => ask('save')}>
              {t('save')}
            </Button>
          )}
          <Button small disabled={standard} onPress={() => ask('share')}>
            {t('share')}
          </Button>
        </div>
      </div>
      {received && inForce(received) && (
        <p role="status" className={styles.note}>
          {t('house.received', { name: received.name })}
        </p>
      )}
      {refusal && <MapRefused refusal={refusal} />}
      {dialog === 'save' && (
        <Dialog title={t('house.saveTitle')} onClose={close}>
          <form className={styles.stack} action={save}>
            <TextBox
              label={t('house.name')}
              placeholder={t('house.unnamed')}
              value={name}
              maxLength={MAX_RULES_NAME}
              onChange={setName}
            />
            <p className={styles.note}>{t('house.saveText')}</p>
            <DialogButtons>
              <Button tone="primary" type="submit">
                {t(replaces ? 'house.replace' : 'save')}
              </Button>
            </DialogButtons>
          </form>
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog name={rules.name} screen={setupPath()} json={rules} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          danger
          title={t('delete.title', { name: rules.name })}
          verb={t('delete.verb')}
          onConfirm={() => house.shelf.forget(rules.name)}
          onClose={close}
        >
          {t('delete.text')}
        </Confirm>
      )}
    </div>
  );
}
