import { useState } from 'react';
import type { Area, Battle } from '../../../games/warcards/index.ts';
import { useWords } from '../words.ts';
import { followArrowKey } from './arrow-keys.ts';
import styles from './Board.module.css';
import type { Cues } from './cues.ts';
import type { Layout } from './layout.ts';
import { placedAt } from './packing.ts';

interface AreasProps {
  battle: Battle;
  layout: Layout;
  cues: Cues;
  onPress: (area: Area) => unknown;
}

/** The areas as buttons, under the cards. A lit one has a tab above them, so a crowded area can still be pressed. */
export function Areas({ battle, layout, cues, onPress }: AreasProps) {
  const { t, describeArea } = useWords(battle);
  const [focused, setFocused] = useState<Area | null>(null);
  const stop = focused ?? cues.areas?.keys().next().value ?? 0;
  return (
    <div role="group" aria-label={t('board.areas')} onKeyDown={followArrowKey} onBlur={() => setFocused(null)}>
      {layout.areas.map((box, area) => {
        const cue = cues.areas?.get(area);
        return (
          <button
            key={area}
            type="button"
            className={styles.area}
            style={placedAt(box)}
            tabIndex={area === stop ? 0 : -1}
            aria-label={[...(cue ? [cue.tag] : []), describeArea(area)].join(': ')}
            data-area={area}
            data-lit={cue && (cue.hostile ? 'hostile' : 'open')}
            onFocus={() => setFocused(area)}
            onClick={() => onPress(area)}
          >
            {cue && <span className={styles.tab}>{cue.tag}</span>}
          </button>
        );
      })}
    </div>
  );
}
