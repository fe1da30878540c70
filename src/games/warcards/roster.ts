import { z } from 'zod';
import { accepted, refuse, refused, type Result } from '../../core/refusal.ts';
import { ICONS, lifeOf, TRAITS, type Army, type Card, type Icon, type Weapon } from './card.ts';
import { canonical } from '../../core/canonical.ts';
import { READY, SPELLS } from './content/spells.ts';
import { heroSchema, proposedSpells } from './hero.ts';
import { nameSchema as name } from './name.ts';
import { idOfSpell, ownSpellSchema, READY_SPELLS, type ReadySpell, type Spell, type SpellName } from './spell.ts';
import { CATALOGUE, upkeepOf } from './content/units.ts';

export const FORMAT = 2;
export const MAX_UNITS = 500;
export const MAX_FIGURE = 20;
export const MAX_COST = 1000;
export const MAX_CASTS = 20;
export const MAX_NOTES = 2000;
/** W1: a value unhurt, and one after each of three hits. */
export const MAX_VALUES = 4;

/** A union of a name and an object would only say "invalid input". This gives the object's first fault, or else `expected`. */
export const unionError =
  (expected: string): z.core.$ZodErrorMap =>
  (issue) => {
    const fault = typeof issue.input === 'object' && issue.code === 'invalid_union' ? issue.errors[1]?.[0] : undefined;
    return fault ? [fault.path.join('.'), fault.message].filter(Boolean).join(': ') : expected;
  };

const figure = z.int().min(0, { abort: true }).max(MAX_FIGURE, { abort: true });
const values = z.array(figure).max(MAX_VALUES).describe('The value unhurt, then after each hit. Empty for none');

/** The fields of a card, as an army file and a ruleset both give them. */
export const cardFields = {
  move: figure,
  defence: figure,
  melee: values,
  charge: values,
  missile: values,
  icon: z.enum(ICONS).describe('The large icon. Those left out are spread evenly over the army'),
  cost: z.int().min(0).max(MAX_COST),
  upkeep: z.int().min(0).max(MAX_COST).optional().describe('In gold bars'),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length),
  hero: heroSchema.optional().describe('Rides with the unit, or with the first if the line has several'),
  hits: figure.describe('Hits already taken'),
};

export const moraleIcons = z.array(z.enum(ICONS)).min(1).max(ICONS.length);

export const castsSchema = z
  .array(
    z.union([z.enum(READY_SPELLS), ownSpellSchema], {
      error: unionError(`expected a spell of your own, or one of ${READY_SPELLS.join(', ')}`),
    }),
  )
  .max(MAX_CASTS);

const lineSchema = z
  .strictObject({
    name: name.describe('A catalogue unit, or any name for a unit that has a `base` or its own figures'),
    base: name.describe('The catalogue unit that gives the figures left out'),
    count: z.int().min(1).max(MAX_UNITS).describe('1 if left out'),
    morale: z.union([z.int().min(1).max(ICONS.length), moraleIcons]).describe('The morale icons, or their number'),
    ...cardFields,
    spells: castsSchema.describe(
      "A caster rides with the unit. Each entry is one cast. If left out, a hero's usual list",
    ),
    notes: z.string().max(MAX_NOTES).describe('For the reader; the game ignores it'),
  })
  .partial()
  .required({ name: true });

/** An army as its owner writes it: our JSON army format. */
export const rosterSchema = z.strictObject({
  $schema: z.string().max(2000).optional(),
  format: z.literal(FORMAT).optional().describe('Without it, units have the figures that they had in release 0.1.0'),
  name: name.optional(),
  notes: z.string().max(MAX_NOTES).optional(),
  units: z.array(lineSchema).min(1).max(MAX_UNITS),
});

export type Roster = z.infer<typeof rosterSchema>;
export type RosterLine = z.infer<typeof lineSchema>;

const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');
const kindsByName = new Map([...CATALOGUE].map(([kind, unit]) => [plain(unit.name), kind]));

/** The catalogue unit of that name, whatever its case and spacing. */
export const kindNamed = (text: string): string | null => kindsByName.get(plain(text)) ?? null;

/** What a custom unit has unless it says otherwise. */
export const CUSTOM = { morale: 2, melee: [], charge: [], missile: [], traits: [] };

/** A price for a custom unit that states none, on about the scale of the catalogue. */
export function fairCost({ move, defence, melee, charge, missile }: Pick<Card, 'move' | 'defence' | Weapon>): number {
  const strength = Math.max(melee[0] ?? 0, missile[0] ?? 0) + (charge[0] ?? 0) / 4;
  return Math.max(0, Math.round(((strength + defence + move / 2) * lifeOf({ melee, charge, missile })) / 4) - 1);
}

type Casts = NonNullable<RosterLine['spells']>;

/** A line's casts, as its card holds them. */
export function magicOf(casts: Casts): Pick<Card, 'spells' | 'ownSpells'> {
  const own = new Map(casts.filter((spell) => typeof spell !== 'string').map((spell) => [canonical(spell), spell]));
  return { spells: casts.map(idOfSpell), ...(own.size > 0 && { ownSpells: [...own.values()] }) };
}

/** A card's casts, as its line has them. */
export const castsOf = ({ spells, ownSpells }: Pick<Card, 'spells' | 'ownSpells'>): Casts =>
  spells.map((id) => ownSpells?.find((own) => idOfSpell(own) === id) ?? (id as ReadySpell));

/** W27: the spells beyond those of W10 that some cards know. One name cannot mean two things. */
export function spellsAmong(
  cards: readonly Pick<Card, 'spells' | 'ownSpells'>[],
): Result<Partial<Record<SpellName, Spell>>> {
  const book: Partial<Record<SpellName, Spell>> = {};
  for (const card of cards) {
    for (const id of card.spells) if (!(id in SPELLS) && id in READY) book[id] = READY[id as ReadySpell];
    for (const own of card.ownSpells ?? []) {
      const { name, ...spell } = own;
      if (canonical((book[idOfSpell(own)] ??= spell)) !== canonical(spell))
        return refused(refuse('W27', 'spellTwice', { name }));
    }
  }
  return accepted(book);
}

/** A card whose icons may still have to be dealt. */
type UndealtCard = Omit<Card, 'icon' | 'morale'> & { icon: Icon | undefined; morale: number | readonly Icon[] };

function cardOf(line: RosterLine): Result<UndealtCard> {
  const { name } = line;
  const kind = kindNamed(line.base ?? name);
  const base = CATALOGUE.get(kind ?? '');
  const { move = base?.move, defence = base?.defence, hits = 0, icon } = line;
  if (!base && (line.base !== undefined || (move ?? defence ?? line.melee) === undefined)) {
    return refused(refuse('W1', 'unknownUnit', { name: line.base ?? name }));
  }
  if (move === undefined || defence === undefined) {
    return refused(refuse('W1', 'missingFigure', { name, figure: move === undefined ? 'move' : 'defence' }));
  }

  const given = base ?? CUSTOM;
  const { melee = given.melee, charge = given.charge, missile = given.missile, morale = given.morale } = line;
  const figures = { move, defence, melee, charge, missile, traits: [...new Set(line.traits ?? given.traits)] };
  const life = lifeOf(figures);
  if (life === 0) return refused(refuse('W1', 'noAttackValues', { name }));
  if (hits >= life) return refused(refuse('W1', 'tooManyHits', { name, hits, life }));
  const cost = line.cost ?? base?.cost ?? fairCost(figures);
  const upkeep = line.upkeep !== undefined && line.upkeep !== upkeepOf({ kind, cost }) && { upkeep: line.upkeep };
  const ownName = kind !== null && kindNamed(name) === kind ? null : name;
  return accepted({
    kind,
    name: ownName,
    ...figures,
    cost,
    ...upkeep,
    ...magicOf(line.spells ?? []),
    hits,
    icon,
    morale,
  });
}

/** W1: large icons are spread evenly, and morale icons follow the large one round the cycle. */
function dealIcons(cards: readonly UndealtCard[]): Card[] {
  const dealt = ICONS.map((icon) => cards.filter((card) => card.icon === icon).length);
  return cards.map((card) => {
    const first = card.icon ? ICONS.indexOf(card.icon) : dealt.indexOf(Math.min(...dealt));
    if (!card.icon) dealt[first]!++;
    const cycle = [...ICONS.slice(first), ...ICONS.slice(0, first)];
    const morale = typeof card.morale === 'number' ? cycle.slice(0, card.morale) : [...new Set(card.morale)];
    return { ...card, icon: cycle[0]!, morale };
  });
}

/** Turns a roster into cards, one for each unit. */
export function muster(roster: Roster, id: string | null = null): Result<Army> {
  const size = roster.units.reduce((sum, line) => sum + (line.count ?? 1), 0);
  if (size > MAX_UNITS) return refused(refuse(null, 'armyTooLarge', { size, max: MAX_UNITS }));
  const cards: UndealtCard[] = [];
  for (const line of roster.units) {
    const card = cardOf(line);
    if (!card.ok) return card;
    const { count = 1, hero, spells } = line;
    // W24: a hero, and the spells that are his, ride with one unit.
    if (hero) cards.push({ ...card.value, ...magicOf(spells ?? proposedSpells(hero)), hero });
    const others = hero ? cardOf({ ...line, spells: [] }) : card;
    if (others.ok) cards.push(...new Array<UndealtCard>(hero ? count - 1 : count).fill(others.value));
  }
  const [first, second] = cards.flatMap(({ hero }) => (hero?.commander ? hero.name : []));
  if (second !== undefined) return refused(refuse('W24', 'twoCommanders', { first: first!, second }));
  const spells = spellsAmong(cards);
  if (!spells.ok) return spells;
  return accepted({ id, name: roster.name ?? 'Army', cards: dealIcons(cards) });
}
