import type { Stake } from '../../core/game.ts';
import type { Battle } from './battle.ts';
import { lifeOf } from './card.ts';
import type { AttackResult } from './content/deck.ts';
import type { BattleEvent } from './events.ts';

/** A Battle Card's gain is the hits that its target takes. It goes to the target's enemy, in friendly fire too. */
export function stakeIn({ units, rules: { deck } }: Battle, event: BattleEvent): Stake | null {
  if (event.type !== 'attacked') return null;
  const { card, hits, side } = units[event.target]!;
  const gains: Record<AttackResult, number> = {
    miss: 0,
    fallBack: 0,
    hit: 1,
    rout: 1,
    destroyed: Math.max(1, lifeOf(card) - hits),
  };
  const odds = deck.map((rows) => ({ gain: gains[rows[event.row]![event.column]!], chance: 1 / deck.length }));
  return { seat: 1 - side, against: side, gain: gains[event.result], odds };
}
