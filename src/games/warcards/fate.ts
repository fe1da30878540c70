// W25: a hero's fate, once his unit is lost.
import type { Unit } from './battle.ts';
import type { Icon } from './card.ts';
import type { HeroFate } from './hero.ts';

/** `rescued`: a friend still stands in the area where the unit fell. */
export const fateBy = (icon: Icon, rescued: boolean): HeroFate =>
  icon === 'shield' ? 'wounded' : icon === 'pennant' && !rescued ? 'captured' : 'escaped';

/** What became of a unit's hero. Null while he rides with it, or his card is yet to be drawn. */
export const heroFateOf = ({ fate, heroFate }: Unit): HeroFate | null => (fate === 'captured' ? fate : heroFate);

export const awaitsFate = ({ card, fate, heroFate }: Unit): boolean =>
  card.hero !== undefined && fate === 'destroyed' && heroFate === null;
