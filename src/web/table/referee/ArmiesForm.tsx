import { useState } from 'react';
import { DEFAULT_ARMY, resolveOptions, SIDES } from '../../../games/warcards/index.ts';
import { Button } from '../../parts/Button.tsx';
import { forgetArmy, savedArmies } from '../../warcards/saved-armies.ts';
import { ArmyField } from '../../warcards/setup/ArmyField.tsx';
import type { ArmyChoice } from '../../warcards/setup/draft.ts';
import { Column, Frame } from '../Frame.tsx';
import { battleKeeper } from '../keepers.ts';
import { useTableText } from '../words.ts';

export function ArmiesForm() {
  const t = useTableText();
  const [armies, setArmies] = useState<ArmyChoice[]>([DEFAULT_ARMY, DEFAULT_ARMY]);
  const [saved, setSaved] = useState(savedArmies);

  function forget(name: string) {
    forgetArmy(name);
    setSaved(savedArmies());
    setArmies(armies.map((army) => (typeof army === 'object' && army.name === name ? DEFAULT_ARMY : army)));
  }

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
      {SIDES.map((side) => (
        <Column key={side}>
          <ArmyField
            side={side}
            value={armies[side]!}
            saved={saved}
            onChange={(army) => setArmies(armies.with(side, army))}
            onForget={forget}
          />
        </Column>
      ))}
    </Frame>
  );
}
