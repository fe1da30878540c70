import { useState } from 'react';
import { enemyOf, SIDES, unitsOf, type Side, type UnitId } from '../../../../games/warcards/index.ts';
import { pursuitAfter } from '../../../../games/warcards/table/aim.ts';
import type { Tally } from '../../../../games/warcards/table/tally.ts';
import { useTableText } from '../../../features/table/words.ts';
import { Button } from '../../../parts/Button.tsx';
import { Dialog, DialogButtons } from '../../../parts/Dialog.tsx';
import { Choice, Toggle } from '../../../parts/fields.tsx';
import { toggled } from '../prompts/prompt.ts';
import { Rule } from '../Rule.tsx';
import { armyName, useWords } from '../words.ts';
import { battleKeeper } from './keeper.ts';
import styles from './Referee.module.css';

/** W21: how the battle ended on the table. */
export function EndDialog({ tally, onClose }: { tally: Tally; onClose: () => void }) {
  const t = useTableText();
  const { battle } = tally;
  const { unitName } = useWords(battle);
  const [winner, setWinner] = useState<Side | null>(unitsOf(battle, 0).length > unitsOf(battle, 1).length ? 0 : 1);
  const [surrender, setSurrender] = useState(false);
  const [behind, setBehind] = useState<UnitId[]>([]);
  const [chased, setChased] = useState<UnitId[]>([]);
  const losers = winner === null ? [] : unitsOf(battle, enemyOf(winner)).map(({ id }) => id);
  const fugitives = losers.filter((id) => !behind.includes(id));
  const most = winner === null ? 0 : pursuitAfter(tally, enemyOf(winner), behind);
  const pursued = most > 0 ? chased.filter((id) => fugitives.includes(id)).slice(-most) : [];

  const list = (label: string, units: UnitId[], chosen: UnitId[], choose: (units: UnitId[]) => void) => (
    <fieldset className={styles.losses}>
      <legend>
        {label} <Rule id="W21" />
      </legend>
      {units.map((id) => (
        <Toggle key={id} on={chosen.includes(id)} onChange={() => choose(toggled(chosen, id))}>
          {unitName(id)}
        </Toggle>
      ))}
    </fieldset>
  );

  function end() {
    battleKeeper.play({ type: 'end', winner, surrender, behind, pursued });
    onClose();
  }

  return (
    <Dialog title={t('referee.end.open')} onClose={onClose}>
      <Choice
        label={t('referee.end.winner')}
        value={String(winner)}
        options={[
          ...SIDES.map((side) => ({
            value: String(side),
            label: t(`warcards:report.side.${side}`, { army: armyName(t, battle.rules.armies[side]) }),
          })),
          { value: 'null', label: t('referee.end.draw') },
        ]}
        onChange={(value) => setWinner(JSON.parse(value) as Side | null)}
      />
      {losers.length > 0 && (
        <Toggle on={surrender} onChange={setSurrender}>
          {t('referee.end.surrender')}
        </Toggle>
      )}
      {losers.length > 0 && !surrender && list(t('referee.end.behind'), losers, behind, setBehind)}
      {most > 0 && !surrender && list(t('referee.end.pursued', { count: most }), fugitives, pursued, setChased)}
      <DialogButtons>
        <Button onPress={onClose}>{t('shell:cancel')}</Button>
        <Button tone="primary" onPress={end}>
          {t('referee.end.confirm')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
