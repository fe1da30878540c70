import { optionsSchema, type Options } from '../../games/campaign/index.ts';
import { setup as galaxy } from '../galaxy/Setup.tsx';
import type { GameSetup, OptionsFormProps } from '../game-page.ts';
import { Stepper } from '../parts/Stepper.tsx';
import { DelegationField } from './chart/delegation.tsx';
import styles from './chart/Chart.module.css';
import { Rule } from './Rule.tsx';
import { useText } from './words.ts';

type Draft = Pick<Options, 'fieldBattleFrom' | 'delegateUnder'> & { war: typeof galaxy.initial };

const { fieldBattleFrom, delegateUnder } = optionsSchema.parse({});

function Form({ draft, onChange, seats }: OptionsFormProps<Draft>) {
  const t = useText();
  return (
    <>
      <Stepper
        label={t('setup.from')}
        value={draft.fieldBattleFrom}
        min={1}
        max={100}
        onChange={(from) => onChange({ ...draft, fieldBattleFrom: from })}
      >
        {t('setup.from')}
        <span className={styles.note}>
          {t('setup.fromNote', { count: draft.fieldBattleFrom })} <Rule id="C1" />
        </span>
      </Stepper>
      <DelegationField under={draft.delegateUnder} onChange={(under) => onChange({ ...draft, delegateUnder: under })} />
      <galaxy.Form draft={draft.war} seats={seats} onChange={(war) => onChange({ ...draft, war })} />
    </>
  );
}

export const setup: GameSetup<Draft> = {
  initial: { fieldBattleFrom, delegateUnder, war: galaxy.initial },
  Form,
  optionsOf: ({ war, ...field }, seats, online) => ({ ...(galaxy.optionsOf(war, seats, online) as object), ...field }),
};
