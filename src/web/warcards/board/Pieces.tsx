import { useState } from 'react';
import type { Battle, UnitId } from '../../../games/warcards/index.ts';
import { Icon } from '../../parts/Icon.tsx';
import { UnitCard } from '../card/UnitCard.tsx';
import { detailAt } from '../card/WarCard.tsx';
import { usePictures } from '../icons.ts';
import { conditionsOf, useWords } from '../words.ts';
import { focusNextReady, followArrowKey } from './arrow-keys.ts';
import type { Cues } from './cues.ts';
import type { Layout } from './layout.ts';
import styles from './Pieces.module.css';
import { useDrag } from './use-drag.ts';

interface PiecesProps {
  battle: Battle;
  layout: Layout;
  cues: Cues;
  onPress: (unit: UnitId, adding: boolean) => unknown;
  onEnlarge: (unit: UnitId) => void;
  /** Without it, no card can be dragged. */
  onLift?: (unit: UnitId) => void;
  onDrop: (x: number, y: number) => void;
}

/** The cards on the table. They are one stop for Tab, and the arrow keys go among them. */
export function Pieces({ battle, layout, cues, onPress, onEnlarge, onLift, onDrop }: PiecesProps) {
  const { t, describeUnit, unitName } = useWords(battle);
  const pictures = usePictures();
  const { offset, handlersFor } = useDrag({ onLift, onDrop });
  const [focused, setFocused] = useState<UnitId | null>(null);
  const shown = battle.units.filter(({ id }) => layout.cards.has(id));
  const isLive = (id: UnitId) => ['ready', 'picked'].includes(cues.units?.get(id)?.mark ?? '');
  const stop = shown.find(({ id }) => id === focused) ?? shown.find(({ id }) => isLive(id)) ?? shown[0];

  return (
    <div
      role="group"
      aria-label={t('board.cards')}
      onKeyDown={(event) => (event.key === 'n' ? focusNextReady : followArrowKey)(event)}
      onBlur={() => setFocused(null)}
    >
      {shown.map((unit) => {
        const { id } = unit;
        const { x, y, size } = layout.cards.get(id)!;
        const { mark, tag, endangered } = cues.units?.get(id) ?? {};
        const carried = mark === 'picked' ? offset : null;
        const conditions = conditionsOf(battle, unit);
        return (
          <button
            key={id}
            type="button"
            className={styles.piece}
            style={{ width: size, fontSize: size, translate: `${x + (carried?.x ?? 0)}px ${y + (carried?.y ?? 0)}px` }}
            tabIndex={unit === stop ? 0 : -1}
            title={unitName(id)}
            aria-label={[describeUnit(id), endangered && t('board.endangered'), tag].filter(Boolean).join(', ')}
            aria-pressed={isLive(id) ? mark === 'picked' : undefined}
            data-unit={id}
            data-mark={mark}
            data-routed={unit.routed || undefined}
            data-condition={conditions[0]}
            data-carried={carried ? true : undefined}
            {...handlersFor(id, isLive(id))}
            onFocus={() => setFocused(id)}
            onClick={(event) => onPress(id, event.shiftKey || event.ctrlKey || event.metaKey)}
            onKeyDown={(event) => event.key === 'i' && onEnlarge(id)}
            onContextMenu={(event) => {
              event.preventDefault();
              onEnlarge(id);
            }}
          >
            <UnitCard battle={battle} id={id} detail={detailAt(size)} />
            <span className={styles.tokens}>
              {conditions.map((condition) => (
                <span key={condition} data-condition={condition}>
                  <Icon path={pictures[condition]} size="72%" />
                </span>
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
