import { useTranslation } from 'react-i18next';
import type { Options } from '../../games/galaxy/rules.ts';
import type { GameSetup, OptionsFormProps } from '../game-page.ts';
import { Choice, Toggle } from '../parts/fields.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import { Rule } from './desk/Rule.tsx';
import { FiguresForm, STANDARD_FIGURES, type Figures } from './FiguresForm.tsx';
import { MapField } from './MapField.tsx';

type Draft = Pick<Options, 'style' | 'victory' | 'dice' | 'ties' | 'roundLimit' | 'map'> & { figures: Figures };

const CHOICES = [
  { option: 'style', rule: 'G4', values: ['turns', 'simultaneous'] },
  { option: 'victory', rule: 'G27', values: ['conquest', 'capitals'] },
  { option: 'dice', rule: 'G19', values: ['house', 'classic'] },
  { option: 'ties', rule: 'G19', values: ['defender', 'nobody'] },
] as const;

const FIRST_ROUND_LIMIT = 15;

function Form({ draft, onChange, seats }: OptionsFormProps<Draft>) {
  const { t } = useTranslation('galaxy-page');
  return (
    <>
      {CHOICES.map(({ option, rule, values }) => (
        <Choice
          key={option}
          label={t(`setup.${option}.label`)}
          value={draft[option]}
          options={values.map((value) => ({ value, label: t(`setup.${option}.${value}.name`) }))}
          note={
            <>
              {t(`setup.${option}.${draft[option]}.note`)} <Rule id={rule} />
            </>
          }
          onChange={(value) => onChange({ ...draft, [option]: value })}
        />
      ))}
      <MapField map={draft.map} players={seats.length} onChange={(map) => onChange({ ...draft, map })} />
      <Toggle
        on={draft.roundLimit !== null}
        onChange={(on) => onChange({ ...draft, roundLimit: on ? FIRST_ROUND_LIMIT : null })}
      >
        {t('setup.limit')}
      </Toggle>
      {draft.roundLimit !== null && (
        <Stepper
          slider
          label={t('setup.rounds')}
          value={draft.roundLimit}
          min={1}
          max={100}
          onChange={(roundLimit) => onChange({ ...draft, roundLimit })}
        />
      )}
      <FiguresForm figures={draft.figures} onChange={(figures) => onChange({ ...draft, figures })} />
    </>
  );
}

export const setup: GameSetup<Draft> = {
  initial: {
    style: 'turns',
    victory: 'conquest',
    dice: 'house',
    ties: 'defender',
    roundLimit: null,
    figures: STANDARD_FIGURES,
  },
  Form,
  // Everyone is at the screen, so a defender can be asked.
  optionsOf: ({ figures, ...chosen }, _seats, online) => ({
    ...figures,
    ...chosen,
    ...(!online && { standingOrders: { mode: 'ask' } }),
  }),
};
