import { memo, use } from 'react';
import type { Battle, UnitId } from '../../../games/warcards/index.ts';
import { useWords } from '../words.ts';
import { Emblems } from './emblems.ts';
import { WarCard, type Detail } from './WarCard.tsx';

interface UnitCardProps {
  battle: Battle;
  id: UnitId;
  detail: Detail;
}

/** The card of a unit in a battle, as it lies now. */
export const UnitCard = memo(function UnitCard({ battle, id, detail }: UnitCardProps) {
  const { unitName } = useWords(battle);
  const { side, hits } = battle.units[id]!;
  // The rules' copy keeps its identity from view to view, so an unchanged card is not drawn again.
  const [attacker, defender] = battle.rules.armies;
  const card = attacker.cards[id] ?? defender.cards[id - attacker.cards.length]!;
  return <WarCard {...{ card, side, hits, detail }} name={unitName(id)} emblem={use(Emblems)(card)} />;
});
