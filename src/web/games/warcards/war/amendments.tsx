// The game master's dialogs.
import { useState } from 'react';
import { z } from 'zod';
import { areProposed, lifeOf, MAX_NAME, proposedSpells, type Hero } from '../../../../games/warcards/index.ts';
import { HERO_STATES, WAR_LIMITS, type WarHero, type WarUnit } from '../../../../games/warcards/war/index.ts';
import { useDraft } from '../../../data/use-draft.ts';
import { CounterLine } from '../../../features/table/Counter.tsx';
import { Select } from '../../../parts/fields.tsx';
import { Stepper } from '../../../parts/Stepper.tsx';
import { Casts } from '../armies/Casts.tsx';
import { HeroFields, newHero } from '../armies/HeroFields.tsx';
import { cleanName } from '../armies/lines.ts';
import { MoveDialog, NoteBox, type MoveProps } from './MoveDialog.tsx';
import { unitNameIn } from './unit-name.ts';
import { useWarText } from './words.ts';
import { TextBox } from '../../../parts/TextBox.tsx';

const NEW_REALM = { name: '', treasury: 30, income: 15 };

/** With no `realm` it founds one. */
export function RealmDialog({ war, realm, ...dialog }: MoveProps & { realm?: number }) {
  const t = useWarText();
  const { name, treasury, income } = war.realms[realm ?? -1] ?? NEW_REALM;
  const [typed, setTyped] = useState({ name, treasury, income });
  const [note, setNote] = useState('');
  const figures = { ...typed, name: cleanName(typed.name) };
  const move =
    realm === undefined
      ? ({ type: 'found', ...figures } as const)
      : ({ type: 'amend', realm, ...figures, note } as const);
  return (
    <MoveDialog
      {...dialog}
      title={name || t('realm.found')}
      ways={[{ label: t('done'), move: figures.name ? move : null }]}
    >
      <label>
        {t('realm.name')}
        <TextBox
          label={t('realm.name')}
          value={typed.name}
          maxLength={MAX_NAME}
          onChange={(name) => setTyped({ ...typed, name })}
        />
      </label>
      {(['treasury', 'income'] as const).map((figure) => (
        <CounterLine
          key={figure}
          label={t(`realm.${figure}`)}
          value={typed[figure]}
          max={WAR_LIMITS.gold}
          onChange={(value) => setTyped({ ...typed, [figure]: value })}
        />
      ))}
      {realm !== undefined && <NoteBox value={note} onChange={setNote} />}
    </MoveDialog>
  );
}

export function UnitDialog({ war, realm, unit, ...dialog }: MoveProps & { realm: number; unit: WarUnit }) {
  const t = useWarText();
  const [hits, setHits] = useState(unit.hits);
  const [note, setNote] = useState('');
  return (
    <MoveDialog
      {...dialog}
      title={unitNameIn(t, war.realms[realm]!, unit)}
      ways={[
        { label: t('unit.disband'), move: { type: 'disband', realm, units: [unit.id] } },
        {
          label: t('done'),
          move: hits === unit.hits && !note.trim() ? null : { type: 'amendUnit', realm, unit: unit.id, hits, note },
        },
      ]}
    >
      <Stepper label={t('armies:editor.hits')} value={hits} max={lifeOf(unit.card) - 1} onChange={setHits} />
      <NoteBox value={note} onChange={setNote} />
    </MoveDialog>
  );
}

/** With no `hero` it brings in a new one. */
export function HeroDialog({ war, realm, hero: before, ...dialog }: MoveProps & { realm: number; hero?: WarHero }) {
  const t = useWarText();
  const own = war.realms[realm]!;
  const [draft, setDraft] = useState<Omit<WarHero, 'id'>>(
    before ?? { hero: newHero(t), casts: [], unit: null, state: 'fit' },
  );
  const [note, setNote] = useState('');
  const { hero, casts, unit, state } = draft;
  function setHero(next: Hero) {
    setDraft({ ...draft, hero: next, casts: areProposed(casts, hero) ? proposedSpells(next) : casts });
  }
  return (
    <MoveDialog
      {...dialog}
      title={before?.hero.name ?? t('hero.add')}
      ways={[{ label: t('done'), move: { type: 'hero', realm, id: before?.id, hero, casts, unit, state, note } }]}
    >
      <HeroFields hero={hero} onChange={setHero} />
      <label>
        {t('hero.unit')}
        <Select
          value={unit ?? ''}
          onChange={({ target }) => setDraft({ ...draft, unit: target.value ? Number(target.value) : null })}
        >
          <option value="">{t('hero.anyUnit')}</option>
          {own.units.map((one) => (
            <option key={one.id} value={one.id}>
              {unitNameIn(t, own, one)}
            </option>
          ))}
        </Select>
      </label>
      <label>
        {t('hero.state.label')}
        <Select
          value={state}
          onChange={({ target }) => setDraft({ ...draft, state: target.value as WarHero['state'] })}
        >
          {HERO_STATES.map((one) => (
            <option key={one} value={one}>
              {t(`hero.state.${one}`)}
            </option>
          ))}
        </Select>
      </label>
      <Casts casts={casts} onChange={(casts) => setDraft({ ...draft, casts })} />
      <NoteBox value={note} onChange={setNote} />
    </MoveDialog>
  );
}

export function NoteDialog(dialog: MoveProps) {
  const t = useWarText();
  const [text, setText] = useDraft('war.note', z.string(), '');
  return (
    <MoveDialog
      {...dialog}
      title={t('note.add')}
      ways={[{ label: t('done'), move: text.trim() ? { type: 'note', text } : null, onDone: () => setText('') }]}
    >
      <NoteBox value={text} onChange={setText} />
    </MoveDialog>
  );
}
