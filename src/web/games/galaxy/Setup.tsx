import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { optionsSchema, resolve } from '../../../games/galaxy/rules.ts';
import type { GameSetup, OptionsFormProps } from '../../features/game-page.ts';
import { GALAXY_HOUSE } from './house/index.ts';
import { HouseRulesField } from './setup/HouseRulesField.tsx';
import { carriedMap } from './maps/open-map.ts';
import { StandingOrdersOption } from './setup/StandingOrdersOption.tsx';
import { Choice, Toggle } from '../../parts/fields.tsx';
import { Stepper } from '../../parts/Stepper.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import styles from './Setup.module.css';
import { Ways } from './Ways.tsx';
import { Rule } from './desk/Rule.tsx';
import { chosenSchema, draftOf, optionsOf, settingsIn, teamCountsFor, teamsIn, type ChosenOptions } from './draft.ts';
import { faultIn } from './figures.ts';
import { FiguresForm } from './FiguresForm.tsx';
import { MapField } from './MapField.tsx';

const CHOICES = [
  { option: 'style', rule: 'G4', values: ['turns', 'simultaneous'] },
  { option: 'victory', rule: 'G27', values: ['conquest', 'dominion', 'capitals'] },
  { option: 'dice', rule: 'G19', values: ['house', 'classic'] },
  { option: 'ties', rule: 'G19', values: ['defender', 'nobody'] },
] as const;

/** The values that the rule sheet itself gives. Every other is ours. */
const ON_THE_SHEET: readonly string[] = ['turns', 'simultaneous', 'house', 'nobody'];

function Source({ value = '', rule }: { value?: string; rule: string }) {
  const { t } = useTranslation('galaxy-page');
  return (
    <>
      <span className={styles.source}>{t(ON_THE_SHEET.includes(value) ? 'setup.sheets' : 'setup.ours')}</span>{' '}
      <Rule id={rule} />
    </>
  );
}

const FIRST_ROUND_LIMIT = 15;

interface GalaxyFormProps extends OptionsFormProps<ChosenOptions> {
  /** In place of Galaxy's own field, for a game that adds options to it. */
  houseRules?: ReactNode;
  /** At a real table a defender speaks for himself. */
  atTable?: boolean;
}

export function GalaxyForm({ draft, onChange, seats, onSeats, houseRules, atTable }: GalaxyFormProps) {
  const { t } = useTranslation('galaxy-page');
  const takeCarriedMap = useEffectEvent(() => {
    const map = carriedMap();
    if (map) onChange({ ...draft, map });
  });
  useEffect(() => takeCarriedMap(), []);
  const teams = teamsIn(draft, seats.length);
  const teamCounts = atTable ? [] : teamCountsFor(seats.length);
  return (
    <>
      <Ways {...{ draft, onChange, seats, onSeats }} />
      <MapField map={draft.map} players={seats.length} onChange={(map) => onChange({ ...draft, map })} />
      {houseRules ?? (
        <HouseRulesField
          house={GALAXY_HOUSE}
          settings={settingsIn(draft)}
          onChange={(settings) => onChange({ ...draftOf(settings), map: draft.map, teams: draft.teams })}
        />
      )}
      {CHOICES.map(({ option, rule, values }) => (
        <Choice
          key={option}
          label={t(`setup.${option}.label`)}
          value={draft[option]}
          options={values.map((value) => ({ value, label: t(`setup.${option}.${value}.name`) }))}
          note={
            <>
              {t(`setup.${option}.${draft[option]}.note`)}{' '}
              <Source value={draft[option]} rule={draft[option] === 'dominion' ? 'G33' : rule} />
            </>
          }
          onChange={(value) => onChange({ ...draft, [option]: value })}
        />
      ))}
      {teamCounts.length > 0 && (
        <Choice
          label={t('setup.teams.label')}
          value={String(teams?.length ?? 0)}
          options={[0, ...teamCounts].map((count) => ({ value: String(count), label: t(`setup.teams.${count}`) }))}
          note={
            teams && (
              <>
                {teams
                  .map((team, at) =>
                    t('setup.teams.seats', { team: at + 1, seats: team.map((seat) => String(seat + 1)) }),
                  )
                  .join(' ')}{' '}
                <Source rule="G35" />
              </>
            )
          }
          onChange={(count) => onChange({ ...draft, teams: Number(count) || undefined })}
        />
      )}
      {!atTable && (
        <Toggle on={draft.fog} onChange={(fog) => onChange({ ...draft, fog })}>
          {t('setup.fog')} <Source rule="G36" />
        </Toggle>
      )}
      {draft.style === 'turns' && (
        <Toggle on={draft.headStart} onChange={(headStart) => onChange({ ...draft, headStart })}>
          {t('setup.headStart')} <Source rule="G32" />
        </Toggle>
      )}
      <Toggle
        on={draft.roundLimit !== null}
        onChange={(on) => onChange({ ...draft, roundLimit: on ? FIRST_ROUND_LIMIT : null })}
      >
        {t('setup.limit')} <Source rule="G27" />
      </Toggle>
      {draft.roundLimit !== null && (
        <Stepper
          slider
          label={t('setup.rounds')}
          value={draft.roundLimit}
          min={1}
          max={Math.max(100, draft.roundLimit)}
          onChange={(roundLimit) => onChange({ ...draft, roundLimit })}
        />
      )}
      {!atTable && (
        <StandingOrdersOption
          orders={draft.standingOrders}
          onChange={(standingOrders) => onChange({ ...draft, standingOrders })}
        />
      )}
      <FiguresForm figures={draft.figures} onChange={(figures) => onChange({ ...draft, figures })} />
    </>
  );
}

export const setup: GameSetup<ChosenOptions> = {
  initial: draftOf(GALAXY_HOUSE.standard),
  stored: chosenSchema,
  Form: GalaxyForm,
  optionsOf,
  faultIn: ({ figures }, t) => faultIn(figures, t),
  viewOf(draft) {
    const { data } = optionsSchema.safeParse(settingsIn(draft));
    const rules = data && resolve(data, []);
    return rules?.ok ? { rules: rules.value } : undefined;
  },
};
