import {
  areProposed,
  castsOf,
  TRAITS,
  type Card,
  type Hero,
  type RosterLine,
} from '../../../../games/warcards/index.ts';
import { Toggle } from '../../../parts/fields.tsx';
import { Casts } from './Casts.tsx';
import { HeroFields, newHero } from './HeroFields.tsx';
import styles from './UnitEditor.module.css';
import { useBuilderText } from './words.ts';

/** A unit's traits, its hero, and the casts of the caster who rides with it. */
export function Powers({
  card,
  onChange,
}: {
  card: Card;
  onChange: (change: Partial<RosterLine>, topic?: string) => void;
}) {
  const t = useBuilderText();
  const { traits, hero } = card;
  const casts = castsOf(card);
  function setHero(next: Hero | undefined, topic?: string) {
    onChange({ hero: next, spells: areProposed(casts, hero) ? undefined : casts }, topic);
  }
  return (
    <>
      <fieldset className={styles.pairs}>
        <legend>{t('editor.traits')}</legend>
        {TRAITS.map((trait) => (
          <Toggle
            key={trait}
            on={traits.includes(trait)}
            onChange={(on) => onChange({ traits: TRAITS.filter((one) => (one === trait ? on : traits.includes(one))) })}
          >
            {t(`warcards:trait.${trait}.name`)} <small>{t(`warcards:trait.${trait}.text`)}</small>
          </Toggle>
        ))}
      </fieldset>
      <fieldset className={styles.pairs}>
        <legend>{t('hero.title')}</legend>
        <Toggle on={hero !== undefined} onChange={(on) => setHero(on ? newHero(t) : undefined)}>
          {t('hero.rides')}
        </Toggle>
        {hero && <HeroFields hero={hero} onChange={setHero} />}
      </fieldset>
      <Casts casts={casts} onChange={(spells) => onChange({ spells })} />
    </>
  );
}
