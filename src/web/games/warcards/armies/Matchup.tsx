import { useId, useMemo, useState } from 'react';
import { resolveOptions, type RosterLine } from '../../../../games/warcards/index.ts';
import { FORMAT } from '../../../../games/warcards/roster.ts';
import { Button } from '../../../parts/Button.tsx';
import { Choice } from '../../../parts/fields.tsx';
import { Panel } from '../../../parts/Page.tsx';
import { Refused } from '../../../features/Refused.tsx';
import { ArmySelect } from '../setup/ArmySelect.tsx';
import type { ArmyChoice, ChosenOptions } from '../setup/draft.ts';
import { Chances, Estimate } from '../setup/Estimate.tsx';
import { useEstimate } from '../setup/use-estimate.ts';
import styles from './Builder.module.css';
import { useBuilderText } from './words.ts';

const RUNS = 200;
const SETTLE_MS = 500;

export interface Duel {
  rival: ArmyChoice;
  role: 'attack' | 'defend';
}

export const armiesOf = (own: ArmyChoice, { rival, role }: Duel): ChosenOptions['armies'] =>
  role === 'attack' ? [own, rival] : [rival, own];

interface MatchupProps {
  name: string;
  units: RosterLine[];
  duel: Duel;
  onChange: (duel: Duel) => void;
}

/** How the army fares against another, fought again after each change. */
export function Matchup({ name, units, duel, onChange }: MatchupProps) {
  const t = useBuilderText();
  const id = useId();
  const [inFull, setInFull] = useState(false);
  const resolved = useMemo(
    () => resolveOptions({ armies: armiesOf({ format: FORMAT, name, units }, duel) }),
    [name, units, duel],
  );
  const rules = resolved.ok ? resolved.value : null;
  const answer = useEstimate(inFull ? null : rules, RUNS, SETTLE_MS);
  const figures = answer === 'failed' ? null : answer;
  const roles = (['attack', 'defend'] as const).map((value) => ({ value, label: t(`matchup.${value}`) }));
  const side = (role: Duel['role']) => t(role === duel.role ? 'matchup.wins' : 'matchup.loses');

  return (
    <Panel title={t('matchup.title')}>
      <div className={styles.duel}>
        <Choice
          hideLabel
          label={t('matchup.role')}
          value={duel.role}
          options={roles}
          onChange={(role) => onChange({ ...duel, role })}
        />
        <div className={styles.rival}>
          <span id={id}>{t('matchup.rival')}</span>
          <ArmySelect aria-labelledby={id} value={duel.rival} onChange={(rival) => onChange({ ...duel, rival })} />
        </div>
      </div>
      {!resolved.ok && <Refused game="warcards" reason={resolved.refusal} />}
      {answer === 'failed' && <Refused reason={{ code: 'unexpected' }} />}
      <Chances figures={figures} titles={{ attacker: side('attack'), defender: side('defend') }} />
      <div className={styles.method}>
        <small>
          {rules &&
            (figures
              ? t('matchup.method', { count: figures.runs })
              : t('warcards-page:estimate.running', { count: RUNS }))}
        </small>
        <Button small disabled={!rules} onPress={() => setInFull(true)}>
          {t('warcards-page:estimate.open')}
        </Button>
      </div>
      {inFull && rules && <Estimate rules={rules} onClose={() => setInFull(false)} />}
    </Panel>
  );
}
