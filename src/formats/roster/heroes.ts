// A hero, and a table's own spell, as a cell or a line of a list holds them.
import { heroSchema, type Hero } from '../../games/warcards/hero.ts';
import { ownSpellSchema, type OwnSpell } from '../../games/warcards/spell.ts';
import { bare } from './lexicon.ts';
import { CLASS_WORDS } from './vocabulary.ts';

const COMMANDS = /^(commander|commandante?|comandante)$/;
const FILLER = /^(level|lvl|lv|niveau|niv|nivel|de|of)$/;
const LONGEST = 300;

/** A name, and then in any order a class, a level and perhaps "commander": "Aldric, level 10 warrior, commander". */
export function heroIn(text: string): Hero | undefined {
  const words = [...text.slice(0, LONGEST).matchAll(/[\p{L}\p{M}]+|\d+/gu)];
  const hero: Partial<Hero> = {};
  let end = 0;
  for (const { 0: word, index } of words.slice(1).reverse()) {
    const [plain, named] = [bare(word), CLASS_WORDS.find(word)];
    const isWhole = hero.class && hero.level;
    // Before a whole title and a comma, even "Commander" is part of the name, unless a comma sets it apart too.
    if (isWhole && text.slice(index, end).includes(',') && !/,\s*$/.test(text.slice(0, index))) break;
    if (COMMANDS.test(plain) && !hero.commander) hero.commander = true;
    else if (named && !hero.class) hero.class = named;
    else if (/^\d/.test(word) && !hero.level) hero.level = Number(word);
    else if (!FILLER.test(plain) || (isWhole && !/^(l|n)/.test(plain))) break;
    end = index;
  }
  return heroSchema.safeParse({ ...hero, name: text.slice(0, end).replace(/[\s,;:(\p{Pd}]+$/u, '') }).data;
}

export const heroText = (hero: Hero): string =>
  `${hero.name}, ${hero.class} ${hero.level}${hero.commander ? ', commander' : ''}`;

/** "Frost nova [target area; attack 3]". A name with a comma or a bracket in it is quoted as JSON. */
export function spellText({ name, ...effects }: OwnSpell): string {
  const pairs = Object.entries(effects).filter(([, value]) => value !== undefined);
  return `${/[,;[\]"]/.test(name) ? JSON.stringify(name) : name} [${pairs.map((pair) => pair.join(' ')).join('; ')}]`;
}

export const OWN_SPELL =
  /(?<=^|[,;]) ?("(?:[^"\\]|\\["\\]){1,160}"|[^,;[\]"]{1,80}) ?\[([^[\]]{1,200})\](?: ?[x×](\d\d?))?/g;

/** From a match of `OWN_SPELL`. */
export function ownSpellIn([, name, effects]: RegExpMatchArray): OwnSpell | undefined {
  const pairs = effects!.split(/[,;]/).map((pair) => pair.trim().split(/[ :=]+/));
  const fields = pairs.map(
    ([field, value = '']) => [field!, /^[+-]?\d+$/.test(value) ? Number(value) : value] as const,
  );
  return ownSpellSchema.safeParse({ ...Object.fromEntries(fields), name: name!.replace(/^"|"$|\\(.)/g, '$1') }).data;
}
