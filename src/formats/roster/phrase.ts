import { UNITS, numberNamed } from './vocabulary.ts';

const LONGEST_PHRASE = 300;

/** One unit as it is typed in a message: "3 units of archers", "2x Knights (1 hit)", "Guard (Elite infantry) x2". */
export interface Phrase {
  name: string;
  /** Every number that reads as a count. More than one is a fault. */
  counts: number[];
  /** The count trails the name with nothing between, so it may be the unit's own number: "Archers 2". */
  loose?: boolean;
  hits?: number;
  base?: string;
  notes: string[];
}

const UNIT_WORD = '(?:units?|unit[ée]s?|unidades?|compan(?:y|ies)|compagnies?|companhias?|r[ée]giment(?:s|os?)?)';
const HIT_WORD = '(?:hits?|wounds?|touches?|coups?|blessures?|d[ée]g[aâ]ts?|acertos?|danos?|ferimentos?|golpes?)';
const TAKEN = '(?: (?:taken|each|subie?s?|chacune?|sofridos?|cada))*';

const HITS = new RegExp(
  `^(?:with |avec |com )?(?:(\\S+) ${HIT_WORD}${TAKEN}|${HIT_WORD}${TAKEN} ?[:=]? ?(\\d+))$`,
  'i',
);
const COUNT = new RegExp(`^[x×*]? ?(\\d+) ?(?:[x×]|${UNIT_WORD})?$`, 'i');
const LEADING = new RegExp(
  `^(?:[x×]?(\\d+)(?: ?[x×*](?![a-z])|[x×]| ?[:\\p{Pd}](?= )|(?= ))|(\\p{L}+)(?= )) ?(?:${UNIT_WORD} (?:of |de |d['’]|d )?)?(.+)$`,
  'iu',
);
const TRAILING = new RegExp(`^(.+?)(?:( ?[:=×*] ?[x×]?| \\p{Pd} [x×]?| x ?)| )(\\d+)( ?[x×]| ${UNIT_WORD})?$`, 'iu');

export function hitsIn(text: string): number | undefined {
  const [, word, digits = word] = HITS.exec(text) ?? [];
  return digits === undefined ? undefined : /^\d+$/.test(digits) ? Number(digits) : numberNamed(digits);
}

export function countIn(text: string): number | undefined {
  const digits = COUNT.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function takeAside(phrase: Phrase, aside: string): void {
  const [count, hits] = [countIn(aside), hitsIn(aside)];
  if (count !== undefined) phrase.counts.push(count);
  else if (hits !== undefined && phrase.hits === undefined) phrase.hits = hits;
  else if (UNITS.find(aside) && !phrase.base) phrase.base = aside;
  else if (aside) phrase.notes.push(aside);
}

/** `text` has single spaces. */
export function phraseOf(text: string): Phrase {
  const phrase: Phrase = { name: text, counts: [], notes: [] };
  if (text.length > LONGEST_PHRASE) return phrase;
  let rest = text.replace(/\.$/, '');
  rest = rest.replace(
    / ?[([]([^()[\]]*)[)\]]| ((?:with|avec|com) .*)| \p{Pd} (\D.*|\d+ \D.*)/giu,
    (whole, ...asides: string[]) => {
      if (whole === '(s)' || (/elite/i.test(whole) && !UNITS.find(whole) && !/\d/.test(whole))) return whole;
      for (const aside of (asides[0] ?? asides[1] ?? asides[2]!).split(/[,;] /)) takeAside(phrase, aside.trim());
      return '';
    },
  );
  rest = rest.trim();
  // In "3 - Archers" the aside is the name.
  if (countIn(rest) !== undefined && (phrase.base ?? phrase.notes[0])) {
    return {
      ...phrase,
      counts: [...phrase.counts, countIn(rest)!],
      name: phrase.base ?? phrase.notes.shift()!,
      base: undefined,
    };
  }

  const [, digits, word = '', after] = LEADING.exec(rest) ?? [];
  const leading = digits === undefined ? numberNamed(word) : Number(digits);
  if (leading !== undefined) {
    phrase.counts.push(leading);
    rest = after!;
  }
  const [, before, sign, trailing, suffix] = TRAILING.exec(rest) ?? [];
  if (before !== undefined) {
    phrase.counts.push(Number(trailing));
    phrase.loose = !sign && !suffix;
    rest = before;
  }
  return { ...phrase, name: rest };
}
