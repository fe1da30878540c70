// W24: who rides with a unit, and what that gives it.
import { z } from 'zod';
import type { Card, Weapon } from './card.ts';
import { nameSchema } from './name.ts';
import type { ReadySpell } from './spell.ts';
import type { Battle, Unit } from './battle.ts';
import { isReserve, type Side } from './field.ts';

export const CLASSES = ['warrior', 'priest', 'wizard', 'rogue'] as const;
export const MAX_LEVEL = 30;

export const heroSchema = z.strictObject({
  name: nameSchema,
  class: z.enum(CLASSES),
  level: z.int().min(1).max(MAX_LEVEL),
  commander: z.boolean().optional().describe('An army has one at most'),
});
export type Hero = z.infer<typeof heroSchema>;

/** W25 */
export const HERO_FATES = ['escaped', 'wounded', 'captured'] as const;
export type HeroFate = (typeof HERO_FATES)[number];

/** A warrior or a rogue gives +1 from each of these. */
export const BONUS_LEVELS = [5, 10] as const;

const ranksOf = (hero: Hero): number => BONUS_LEVELS.filter((level) => hero.level >= level).length;

export function heroBonus({ hero }: Pick<Card, 'hero'>, weapon: Weapon): number {
  if (hero?.class !== (weapon === 'missile' ? 'rogue' : 'warrior')) return 0;
  return ranksOf(hero);
}

/** The unit of the side's commander, while it is on the field and unrouted. */
export function commanderOf({ commanders = [], units, rules }: Battle, side: Side): Unit | undefined {
  for (const id of commanders) {
    const unit = units[id]!;
    if (unit.side === side && unit.area !== null && !unit.routed && !isReserve(rules, unit.area)) return unit;
  }
}

/** A commander's guard: what he adds to his unit's defence. Without it he is seldom alive in the third round. */
export const guardOf = ({ hero }: Pick<Card, 'hero'>): number => Number(hero?.commander === true && ranksOf(hero) > 0);

/** In the order in which they are learned: one at the first level, and one more at every second. */
const LEARNED: Partial<Record<Hero['class'], readonly ReadySpell[]>> = {
  wizard: ['magicMissile', 'slumber', 'fireball', 'haste', 'lightning', 'wallOfFire', 'fear', 'fireball'],
  priest: ['bless', 'mend', 'ward', 'terror', 'healing', 'curse', 'stoneskin', 'healing'],
};

export const proposedSpells = (hero: Hero): ReadySpell[] =>
  LEARNED[hero.class]?.slice(0, Math.ceil(hero.level / 2)) ?? [];

/** A list that nobody has changed, and so follows its hero's level. */
export const areProposed = (casts: readonly unknown[], hero: Hero | undefined): boolean =>
  JSON.stringify(casts) === JSON.stringify(hero ? proposedSpells(hero) : []);

/** W25: a hero who has lost his unit takes the costliest of those that have no hero. */
export const mountAmong = <Free extends Pick<Unit, 'card' | 'hits'>>(free: readonly Free[]): Free | undefined =>
  free.toSorted((a, b) => b.card.cost - a.card.cost || a.hits - b.hits)[0];
