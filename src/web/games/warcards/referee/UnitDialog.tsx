import { useState } from 'react';
import { isRouted, lifeOf, type Battle, type SpellName, type UnitId } from '../../../../games/warcards/index.ts';
import { Button } from '../../../parts/Button.tsx';
import { Dialog, DialogButtons } from '../../../parts/Dialog.tsx';
import { Toggle } from '../../../parts/fields.tsx';
import { UnitCard } from '../card/UnitCard.tsx';
import { useSidedWords } from './tell.ts';
import { CounterLine } from '../../../features/table/Counter.tsx';
import { battleKeeper } from './keeper.ts';
import { useTableText } from '../../../features/table/words.ts';
import styles from './Referee.module.css';
import { spellName } from '../spell-words.ts';

interface UnitDialogProps {
  battle: Battle;
  id: UnitId;
  onCorrected: () => void;
  onClose: () => void;
}

/** Sets a unit as the table has it: for a slip, or a loss that draws no card, such as a blocked retreat. */
export function UnitDialog({ battle, id, onCorrected, onClose }: UnitDialogProps) {
  const t = useTableText();
  const { unitName } = useSidedWords(battle);
  const unit = battle.units[id]!;
  const { card, hits, under } = unit;
  const [blessed, warded] = [under.includes('bless'), under.includes('ward')];
  const routed = isRouted(unit);
  const [state, setState] = useState({ hits, routed, blessed, warded, spells: [...unit.spells] });
  const life = lifeOf(card);
  const only = (spells: readonly SpellName[], spell: SpellName) => spells.filter((one) => one === spell);

  function correct(change: Partial<typeof state> = {}) {
    battleKeeper.play({ type: 'correct', unit: id, ...state, ...change });
    onClose();
    onCorrected();
  }

  return (
    <Dialog title={unitName(id)} onClose={onClose}>
      <div className={styles.unit}>
        <UnitCard
          battle={{ ...battle, units: battle.units.with(id, { ...unit, hits: state.hits }) }}
          id={id}
          detail="full"
        />
        <div>
          {(['routed', 'blessed', 'warded'] as const).map((condition) => (
            <Toggle key={condition} on={state[condition]} onChange={(on) => setState({ ...state, [condition]: on })}>
              {t(`referee.unit.${condition}`)}
            </Toggle>
          ))}
        </div>
      </div>
      <CounterLine
        label={t('referee.unit.hits')}
        value={state.hits}
        max={life}
        onChange={(hits) => setState({ ...state, hits })}
      >
        {t('referee.unit.hits')}
        <small>{t('referee.unit.life', { count: life })}</small>
      </CounterLine>
      {[...new Set(card.spells)].map((spell) => (
        <CounterLine
          key={spell}
          label={t('referee.unit.casts', { spell: spellName(t, spell) })}
          value={only(state.spells, spell).length}
          max={only(card.spells, spell).length}
          onChange={(count) =>
            setState({
              ...state,
              spells: [...state.spells.filter((one) => one !== spell), ...only(card.spells, spell).slice(0, count)],
            })
          }
        />
      ))}
      <DialogButtons>
        <Button tone="danger" disabled={hits >= life} onPress={() => correct({ hits: life })}>
          {t('referee.unit.destroy')}
        </Button>
        <Button tone="primary" onPress={() => correct()}>
          {t('referee.correct')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
