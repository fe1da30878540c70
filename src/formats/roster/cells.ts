import { MAX_FIGURE, MAX_VALUES } from '../../games/warcards/roster.ts';
import { fail, quoted, type Place } from '../remark.ts';
import { dateIn, type ShownDate } from '../spreadsheet/dates.ts';
import type { Cell } from '../spreadsheet/grid.ts';
import type { Lexicon } from './lexicon.ts';
import { isNone, numberNamed } from './vocabulary.ts';

const LONGEST_FIGURE = 60;
const LONGEST_LIST = 600;

export const placeOf = ({ address }: Cell): Place => ({ cell: address });

export function failAt(cell: Cell, code: string, params = {}): never {
  return fail(code, { text: quoted(cell.text), ...params }, placeOf(cell));
}

/** 3, 3.0, 3,00, x3 or three. Not 3.000, which may be three thousand. */
export function wholeIn(text: string): number | undefined {
  if (text.length > LONGEST_FIGURE) return undefined;
  if (/^\d(\.\d+)?E\+0\d$/i.test(text) && Number.isInteger(Number(text))) return Number(text);
  const [, digits] =
    /^[x×+]? ?(\d+)(?:[.,]00?)? ?(?:[x×]|units?|unités?|unidades?|pts?|points?)?$/i.exec(text.normalize('NFKC')) ?? [];
  return digits === undefined ? numberNamed(text) : Number(digits);
}

export function wholeOf(cell: Cell, max: number, min = 0): number {
  const value = wholeIn(cell.text);
  return value !== undefined && value >= min && value <= max ? value : failAt(cell, 'notWhole', { min, max });
}

/**
 * What was typed to give this date, if only one thing can have been. Values never rise with hits, so the day and the
 * month sort back. The year is the third value, or else the one in which a pair was typed.
 */
function valuesBehind({ pair, year }: ShownDate, usual: readonly number[] = []): number[] | null {
  const [high, low] = [Math.max(...pair), Math.min(...pair)];
  if (low < 1 || high > 12) return null;
  const third = (year ?? Infinity) - 2000;
  if (third >= 10) return third > low ? [high, low] : null;
  if (third < 0 || third > low) return null;
  if (third > 0 || low > 1) return [high, low, third];
  // Both 3/0 and 3/1/0 become the first of March 2000.
  return (
    [
      [high, 0],
      [high, 1, 0],
    ].find((values) => values.join() === usual.join()) ?? null
  );
}

/** One kind of separator throughout. A lone comma or point is a decimal one. */
const SEPARATORS = [/[/⁄∕\\]/, /\|/, /;/, /\p{Pd}/u, /,(?=.*,)|(?<=,.*),|, /, / +/];

/** An attack's values. `usual` are the catalogue's. */
export function valuesOf(cell: Cell, usual?: readonly number[]): { values: number[]; wasDate?: true } {
  if (cell.text.length > LONGEST_FIGURE) failAt(cell, 'notValues');
  const text = cell.text.normalize('NFKC');
  if (isNone(text)) return { values: [] };
  const date = dateIn(text);
  if (date) return { values: valuesBehind(date, usual) ?? failAt(cell, 'unsureDate'), wasDate: true };
  if (/^[3-6]\d{4}$|^\d{4}-\d\d-\d\dT/.test(text)) failAt(cell, 'unsureDate');
  // 3,0 may be the number three or the values 3 and 0.
  if (/^\d+[.,]\d+$/.test(text) && !/\.00?$|,00$/.test(text)) failAt(cell, 'decimalValues');

  const separator = SEPARATORS.find((pattern) => pattern.test(text));
  const parts = (separator ? text.split(separator) : [text]).map((part) => part.trim());
  while (parts.length > 0 && isNone(parts.at(-1) || '-')) parts.pop();
  if (!parts.every((part) => /^\d+([.,]00?)?$/.test(part))) failAt(cell, 'notValues');
  const values = parts.map((part) => parseInt(part));
  if (values.length > MAX_VALUES || values.some((value) => value > MAX_FIGURE))
    failAt(cell, 'valuesTooLarge', { most: MAX_VALUES, max: MAX_FIGURE });
  return { values };
}

/** A list of traits, spells or icons, where "2 x mend" and "mend x2" say it twice. `unknown` is what is like none. */
export function wordsOf<Id extends string>(cell: Cell, lexicon: Lexicon<Id>): { ids: Id[]; unknown: string[] } {
  if (cell.text.length > LONGEST_LIST) return { ids: [], unknown: [cell.text] };
  const unknown: string[] = [];
  const ids = (isNone(cell.text) ? [] : cell.text.split(/[,;/|&\n]| (?:and|et|e|\+) /i)).flatMap((part) => {
    const typed = part.trim();
    const [, before, word = '', after] = /^(?:([1-9]\d?) ?[x×]? )?(.*?)(?: \(?[x×]?([1-9]\d?)\)?)?$/is.exec(typed)!;
    if (word === '') return [];
    const id = lexicon.find(word);
    if (id && !(before && after)) return new Array<Id>(Number(before ?? after ?? 1)).fill(id);
    const spaced = typed.split(/\s+/).map((one) => lexicon.find(one));
    if (spaced.every((one) => one !== undefined)) return spaced;
    const meant = lexicon.nearest(word)?.term;
    if (meant) failAt(cell, 'misspeltWord', { text: quoted(typed), meant });
    unknown.push(typed);
    return [];
  });
  return { ids, unknown };
}
