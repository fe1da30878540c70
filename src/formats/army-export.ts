import { CATALOGUE, heroFateOf, isLost, nameOf, type Battle, type Card, type Side } from '../games/warcards/index.ts';
import {
  castsOf,
  FORMAT,
  kindNamed,
  magicOf,
  MAX_CASTS,
  type Roster,
  type RosterLine,
} from '../games/warcards/roster.ts';
import { mountAmong, proposedSpells } from '../games/warcards/hero.ts';

const FIGURES = ['move', 'defence', 'melee', 'charge', 'missile', 'cost', 'traits'] as const;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Only what the catalogue does not already say. Icons are kept, so the unit stays the same card. */
function lineOf(card: Card): RosterLine {
  const base = CATALOGUE.get(card.kind ?? '');
  const figures = FIGURES.filter((figure) => !same(card[figure], base?.[figure])).map((figure) => [
    figure,
    card[figure],
  ]);
  return {
    name: nameOf(card),
    ...(base && card.name !== null && { base: base.name }),
    ...(Object.fromEntries(figures) as Partial<RosterLine>),
    ...(card.upkeep !== undefined && { upkeep: card.upkeep }),
    icon: card.icon,
    morale: [...card.morale],
    ...((card.spells.length > 0 || card.hero) && { spells: castsOf(card) }),
    ...(card.hero && { hero: card.hero }),
    ...(card.hits > 0 && { hits: card.hits }),
  };
}

/** A line without what goes without saying, or what its catalogue unit already says. */
export function withoutDefaults(line: RosterLine): RosterLine {
  const kind = kindNamed(line.base ?? line.name);
  const stock = CATALOGUE.get(kind ?? '') ?? { melee: [], charge: [], missile: [], traits: [] };
  const base = kindNamed(line.name) === kind ? line.base : undefined;
  const spells = line.hero ? proposedSpells(line.hero) : [];
  const defaults: Record<string, unknown> = { ...stock, name: null, base, count: 1, hits: 0, spells, notes: '' };
  const given = Object.entries(line).filter(([field, value]) => value !== undefined && !same(value, defaults[field]));
  return Object.fromEntries(given) as RosterLine;
}

/** A roster that musters to the same cards, in the same order. */
export function rosterOf(name: string, cards: readonly Card[]): Roster {
  const units: RosterLine[] = [];
  for (const [index, card] of cards.entries()) {
    const last = units.at(-1);
    if (last && !card.hero && same(card, cards[index - 1])) last.count = (last.count ?? 1) + 1;
    else units.push(lineOf(card));
  }
  return { format: FORMAT, name, units };
}

/** A side's army for its next battle, or null if none is left. Hits stay; routs pass, and casters get their casts back. */
export function survivorsOf({ rules, units }: Battle, side: Side): Roster | null {
  const army = units.filter((unit) => unit.side === side);
  const cards: Card[] = army.filter((unit) => !isLost(unit)).map(({ card, hits }) => ({ ...card, hits }));
  for (const { card: lost } of army.filter((unit) => heroFateOf(unit) === 'escaped')) {
    const free = cards.filter(({ hero }) => !hero).map((card) => ({ card, hits: card.hits }));
    const mount = mountAmong(free)?.card;
    if (!mount) break;
    const casts = [...castsOf(lost), ...castsOf(mount)].slice(0, MAX_CASTS);
    cards[cards.indexOf(mount)] = { ...mount, ...magicOf(casts), hero: lost.hero };
  }
  return cards.length > 0 ? rosterOf(rules.armies[side].name, cards) : null;
}

/** The text of an army file: one line for each entry. */
export function writeArmy({ units, ...rest }: Roster): string {
  const fields = Object.entries(rest).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  return `{\n${fields.join('')}  "units": [\n${units.map((line) => `    ${JSON.stringify(line)}`).join(',\n')}\n  ]\n}\n`;
}
