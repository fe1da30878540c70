import { useState } from 'react';
import { resolveOptions } from '../../../games/warcards/index.ts';
import { Button } from '../../parts/Button.tsx';
import { Armies } from '../../warcards/setup/Armies.tsx';
import { draftOf } from '../../warcards/setup/draft.ts';
import { Frame } from '../Frame.tsx';
import { battleKeeper } from '../keepers.ts';
import { useTableText } from '../words.ts';
import styles from './Referee.module.css';

export function ArmiesForm() {
  const t = useTableText();
  const [armies, setArmies] = useState(draftOf(undefined).armies);

  function start() {
    const rules = resolveOptions({ armies });
    if (rules.ok) battleKeeper.start(rules.value);
    else battleKeeper.refuse(rules.refusal);
  }

  return (
    <Frame
      keeper={battleKeeper}
      game="warcards"
      commands={
        <Button tone="primary" onPress={start}>
          {t('referee.start')}
        </Button>
      }
    >
      <div className={styles.armies}>
        <Armies armies={armies} onChange={setArmies} />
      </div>
    </Frame>
  );
}
