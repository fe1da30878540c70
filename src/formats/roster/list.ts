import type { RosterLine } from '../../games/warcards/index.ts';
import { MAX_UNITS } from '../../games/warcards/roster.ts';
import { fail, quoted, type Place } from '../remark.ts';
import type { Struck } from '../spreadsheet/struck.ts';
import { countIn, hitsIn, phraseOf, type Phrase } from './phrase.ts';
import { failUnknown, oneLine, stockName, type Tally } from './tally.ts';
import { HEADERS, isTotal, namesAnArmy, UNITS } from './vocabulary.ts';

const LONGEST_LINE = 5000;

interface ListLine {
  /** Cells have tabs between them. */
  text: string;
  at: Place;
  /** An empty line follows it. */
  apart: boolean;
  hidden?: boolean;
  struck?: Struck;
}

export function lineOfPhrase({ name, base, hits, counts, notes }: Phrase, at: Place): RosterLine {
  const [stock, behind] = [stockName(name), base && stockName(base)];
  if (!behind && !stock) failUnknown(name, at);
  if (counts.length > 1) fail('twoCounts', { name: quoted(name) }, at);
  if (counts[0]! > MAX_UNITS) fail('tooManyUnits', { max: MAX_UNITS }, at);
  const aside = stock && base ? [base, ...notes] : notes;
  return {
    ...(stock ? { name: stock } : { name, base: behind }),
    ...(counts[0] !== undefined && counts[0] !== 1 && { count: counts[0] }),
    ...(hits && { hits }),
    ...(aside.length > 0 && { notes: aside.join(', ') }),
  };
}

/** The units of a line. A count or hits that stand alone belong to the name beside them. */
function phrasesOf(text: string, at: Place): Phrase[] {
  const parts = text
    .split(/(?:[\t;|+&]|,(?!\d+ \p{L})|(?<!\d),| (?:and|et|e) )(?![^()]{0,200}\))/iu)
    .map((part) => oneLine(part).replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
  const figures = parts.filter((part) => countIn(part) !== undefined || /^\d[\d/ .,]*$/.test(part));
  const names = parts.filter((part) => !figures.includes(part) && hitsIn(part) === undefined);
  const count = countIn(figures[0] ?? '');
  if (figures.length > 0 && (figures.length > 1 || names.length !== 1 || count === undefined)) fail('noHeader', {}, at);

  const phrases: Phrase[] = [];
  for (const part of parts.filter((part) => !figures.includes(part))) {
    const [hits, last] = [hitsIn(part), phrases.at(-1)];
    if (hits !== undefined && last && last.hits === undefined) last.hits = hits;
    else phrases.push(phraseOf(part));
  }
  if (count !== undefined) phrases[0]!.counts.push(count);
  return phrases;
}

const seemsUnit = ({ name, base }: Phrase) => Boolean(base ?? UNITS.nearest(name));

/** Whether a line names a catalogue unit, or nearly. */
export const mentionsUnit = (text: string): boolean =>
  text
    .slice(0, 300)
    .split(/[\t,;:]/, 12)
    .some((part) => seemsUnit(phraseOf(oneLine(part).replace(/^[^\p{L}\d]+|^\d+[.)] /u, ''))));

/** A plain list, or cells with no header. */
export function readList(lines: readonly ListLine[], tally: Tally): void {
  let ordinal = 0;
  let headed = false;
  const numbered = new Set<string>();
  const counts: number[] = [];

  function readUnits(text: string, at: Place) {
    for (const phrase of phrasesOf(text, at)) {
      const line = lineOfPhrase(phrase, at);
      if (phrase.loose && numbered.has(line.name)) fail('countOrNumber', { name: quoted(phrase.name) }, at);
      if (phrase.loose) numbered.add(line.name);
      if (line.notes) tally.warn('keptAsNote', { text: quoted(line.notes) }, at);
      counts.push(line.count ?? 1);
      tally.add(line, at);
    }
  }

  tally.each(lines, ({ text: typed, at, apart, hidden, struck }) => {
    if (typed.length > LONGEST_LINE) fail('lineTooLong', { max: LONGEST_LINE }, at);
    let text = typed
      .replace(/[^\S\t]+/g, ' ')
      .replace(/\*\*|__/g, '')
      .trim();
    if (!/[\p{L}\d]/u.test(text)) return;
    const isComment = /^(#|\/\/)/.test(text);
    const bullet = /^(?:[\p{Pd}*+>•·◦▪‣●]+(?!\d)|[•·◦▪‣●]|-(?=\d+ ?\p{L})|(\d+)[.)](?!\d))\s*/u.exec(text);
    if (bullet?.[1] && ![1, ordinal + 1].includes(Number(bullet[1]))) fail('countOrNumber', { name: quoted(text) }, at);
    if (bullet?.[1]) ordinal = Number(bullet[1]);
    text = text.slice(bullet?.[0].length);
    const said = { text: quoted(text.replaceAll('~~', '')) };
    if (struck === 'wholly') return tally.warn('struckOut', said, at);
    if (struck) tally.warn('struckText', said, at);
    if (hidden) tally.warn('hiddenText', said, at);

    if (text.split(/[\t;,]/).some((part) => isTotal(part.trim().replace(/^\d+ /, ''))) && !mentionsUnit(text))
      return tally.total(/\d/.test(text) ? Number(/\d+/.exec(text)) : undefined, at);

    const [, label, rest = ''] = /^([^:]*):(.*)$/.exec(text) ?? [];
    const isLabel =
      label !== undefined &&
      (rest.trim() === '' ? !/^\d/.test(label) : mentionsUnit(rest) && !mentionsUnit(label) && !/^\d+ ?$/.test(label));
    const isProse = !bullet && !mentionsUnit(text) && !/^[x×]?\d+[x× ]/.test(text);
    if (tally.isEmpty && isProse && !isLabel && HEADERS.find(text)) return void (headed = true);
    if (isComment || isLabel) {
      const heading = isComment ? text : label!;
      if (tally.isEmpty && !mentionsUnit(heading)) tally.title(heading);
      else tally.passOver(heading, at);
      if (!isComment) readUnits(rest, at);
    } else if (
      isProse &&
      tally.isEmpty &&
      !headed &&
      (namesAnArmy(text) || phraseOf(oneLine(text)).counts.length === 0)
    ) {
      const isSure = tally.name === undefined && (apart || (namesAnArmy(text) && !/\d/.test(text)));
      if (!isSure) tally.warn('takenAsTitle', { text: quoted(text) }, at);
      tally.title(text);
    } else {
      readUnits(text, at);
    }
  });
  if (counts.length > 3 && counts.every((count, index) => count === index + 1)) tally.warn('countsInOrder', {});
}
