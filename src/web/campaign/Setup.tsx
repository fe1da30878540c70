import type { z } from 'zod';
import { FIELD_BATTLE_FROM, optionsSchema, type Options } from '../../games/campaign/index.ts';
import * as galaxy from '../galaxy/Setup.tsx';
import type { GameSetup, OptionsFormProps } from '../game-page.ts';
import { houseOf, settingsSchema } from '../maps/house-rules.ts';
import { HouseRulesField } from '../maps/HouseRulesField.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import { DelegationField } from './chart/delegation.tsx';
import styles from './chart/Chart.module.css';
import { Rule } from './Rule.tsx';
import { useText } from './words.ts';

type Draft = Pick<Options, 'fieldBattleFrom' | 'shooterShare' | 'delegateUnder'> & { war: typeof galaxy.setup.initial };

const houseSchema = optionsSchema.omit({ map: true }).extend(settingsSchema.shape);
export const CAMPAIGN_HOUSE = houseOf(houseSchema);

export function draftOf({ fieldBattleFrom, shooterShare, delegateUnder, ...war }: z.infer<typeof houseSchema>): Draft {
  return { fieldBattleFrom, shooterShare, delegateUnder, war: galaxy.draftOf(war) };
}

export const settingsIn = ({ war, ...field }: Draft): object => ({ ...galaxy.settingsIn(war), ...field });

const Label = ({ text, note, rule }: { text: string; note: string; rule: string }) => (
  <span>
    {text}
    <small className={styles.note}>
      {note} <Rule id={rule} />
    </small>
  </span>
);

function Form({ draft, onChange, seats }: OptionsFormProps<Draft>) {
  const t = useText();
  const { fieldBattleFrom = FIELD_BATTLE_FROM[draft.war.style] } = draft;
  const houseRules = (
    <>
      <HouseRulesField
        house={CAMPAIGN_HOUSE}
        settings={settingsIn(draft)}
        onChange={(settings) => {
          const next = draftOf(settings);
          onChange({ ...next, war: { ...next.war, map: draft.war.map } });
        }}
      />
      <Stepper
        label={t('setup.from')}
        value={fieldBattleFrom}
        min={1}
        max={100}
        onChange={(from) => onChange({ ...draft, fieldBattleFrom: from })}
      >
        <Label text={t('setup.from')} note={t('setup.fromNote', { count: fieldBattleFrom })} rule="C1" />
      </Stepper>
      <Stepper
        label={t('setup.shooters')}
        value={Math.round(draft.shooterShare * 100)}
        max={100}
        step={25}
        text={t('setup.share', { value: draft.shooterShare })}
        onChange={(percent) => onChange({ ...draft, shooterShare: percent / 100 })}
      >
        <Label text={t('setup.shooters')} note={t('setup.shootersNote')} rule="C2" />
      </Stepper>
      <DelegationField under={draft.delegateUnder} onChange={(under) => onChange({ ...draft, delegateUnder: under })} />
    </>
  );
  return (
    <galaxy.GalaxyForm draft={draft.war} {...{ seats, houseRules }} onChange={(war) => onChange({ ...draft, war })} />
  );
}

export const setup: GameSetup<Draft> = {
  initial: draftOf(CAMPAIGN_HOUSE.standard),
  Form,
  optionsOf: ({ war, ...field }, seats, online) => ({
    ...(galaxy.setup.optionsOf(war, seats, online) as object),
    ...field,
  }),
};
