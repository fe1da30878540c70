import { levyOf, type FieldRules, type Encounter, type Muster } from '../../games/campaign/index.ts';
import type { Side } from '../../games/warcards/index.ts';

/** C2: the muster that is proposed to a player, and that a general takes. */
export function proposedMuster(encounter: Encounter, side: Side, rules: FieldRules): Muster {
  const { units, shooters: archers } = levyOf(encounter.troops[side], rules);
  return { infantry: units - archers, archers };
}
