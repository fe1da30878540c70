// The ready-made readers give an error cell as an empty one, and tell nothing of merged, hidden or struck cells.
import { fail } from '../remark.ts';
import { walk, type Archive, type Attributes } from './archive.ts';
import { Grid, MAX_COLUMNS, type Row, type Sheet } from './grid.ts';
import { joined, struckIn, type Run, type Text } from './struck.ts';

const DAY_MS = 86_400_000;
const LAST_DAY = 2_900_000;

interface Style {
  /** It shows a number as a date. */
  date: boolean;
  struck: boolean;
}

interface Book {
  strings: Text[];
  styles: Style[];
  epoch: number;
}

const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
const isOn = (flag?: string) => flag === '1' || flag === 'true';
/** A row or a column that is dragged shut is as hidden as any. */
const isHidden = ({ hidden, ht, width }: Attributes) => isOn(hidden) || Number(ht ?? width) === 0;
/** Phonetic guides are no part of a text. */
const isText = (inside: readonly string[]) => inside.at(-1) === 't' && inside.at(-2) !== 'rPh';

/** Follows the tags of a text in several formats. A run that has a format has it in full. */
function openRun(runs: Run[], tag: string, { val = '1' }: Attributes): void {
  if (tag === 'r') runs.push({ text: '' });
  if (tag === 'rPr') runs.at(-1)!.struck = false;
  if (tag === 'strike') runs.at(-1)!.struck = isOn(val);
}

function stringsOf(archive: Archive, path?: string): Text[] {
  const strings: Run[][] = [];
  if (path === undefined) return [];
  walk(archive, path, {
    open: (tag, attributes) =>
      tag === 'si' ? strings.push([{ text: '' }]) : openRun(strings.at(-1)!, tag, attributes),
    text: (text, inside) => isText(inside) && (strings.at(-1)!.at(-1)!.text += text),
  });
  return strings.map(joined);
}

const isBuiltInDate = (id: number) => (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58);
const isDateFormat = (code: string) => /[dmyh]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));

function stylesOf(archive: Archive, path?: string): Style[] {
  const formats = new Map<string | undefined, boolean>();
  const struckFonts: boolean[] = [];
  const styles: Style[] = [];
  let ofCells = false;
  if (path === undefined) return styles;
  walk(archive, path, {
    open(tag, { numFmtId, formatCode = '', fontId, val = '1' }) {
      if (tag === 'numFmt') formats.set(numFmtId, isDateFormat(formatCode));
      if (tag === 'font') struckFonts.push(false);
      if (tag === 'strike') struckFonts[struckFonts.length - 1] = isOn(val);
      if (tag === 'cellXfs') ofCells = true;
      if (tag === 'xf' && ofCells)
        styles.push({
          date: formats.get(numFmtId) ?? isBuiltInDate(Number(numFmtId)),
          struck: struckFonts[Number(fontId ?? 0)] ?? false,
        });
    },
    close: (tag) => tag === 'cellXfs' && (ofCells = false),
  });
  return styles;
}

function textOf(type: string | undefined, value: string, style: Style | undefined, epoch: number): string {
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if ((type ?? 'n') !== 'n' || !Number.isFinite(number)) return unescaped(value);
  const isDate = style?.date && Math.abs(number) < LAST_DAY;
  if (!isDate) return String(Number(number.toPrecision(15)));
  return new Date(epoch + Math.round(number * DAY_MS)).toISOString().replace('T00:00:00.000Z', '');
}

function placeOf(address = ''): { row: number; column: number } {
  const [, letters, row] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? fail('workbookDamaged');
  return {
    row: Number(row),
    column: [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

function rowsOf(archive: Archive, path: string, book: Book, grid: Grid): Row[] {
  let [row, column, hidden] = [0, -1, false];
  const hiddenColumns = new Array<boolean>(MAX_COLUMNS).fill(false);
  let cell: Attributes = {};
  let [runs, formula]: [Run[], string] = [[{ text: '' }], ''];
  walk(archive, path, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = attributes.r === undefined ? row + 1 : placeOf(`A${attributes.r}`).row;
        [column, hidden] = [-1, isHidden(attributes)];
      } else if (tag === 'col') {
        if (isHidden(attributes)) hiddenColumns.fill(true, Number(attributes.min) - 1, Number(attributes.max));
      } else if (tag === 'c') {
        ({ row, column } = attributes.r === undefined ? { row, column: column + 1 } : placeOf(attributes.r));
        [cell, runs, formula] = [attributes, [{ text: '' }], ''];
      } else if (tag === 'f') {
        formula = '=';
      } else if (tag === 'mergeCell') {
        const [first, last = first] = (attributes.ref ?? '').split(':', 2).map(placeOf);
        grid.merge({ ...first!, rows: last!.row - first!.row + 1, columns: last!.column - first!.column + 1 });
      } else {
        openRun(runs, tag, attributes);
      }
    },
    text(text, inside) {
      if (inside.at(-1) === 'v' || isText(inside)) runs.at(-1)!.text += text;
      if (inside.at(-1) === 'f') formula += text;
    },
    close(tag) {
      if (tag !== 'c') return;
      const own = joined(runs);
      const isShared = cell.t === 's' && own.text.trim() !== '';
      const value = isShared ? (book.strings[Number(own.text)] ?? fail('workbookDamaged')) : own;
      const style = book.styles[Number(cell.s ?? 0)];
      // A formula that was never worked out must not pass for an empty cell.
      const blank = cell.t === 'str' ? '' : formula;
      const text = own.text.trim() === '' ? blank : textOf(cell.t, value.text, style, book.epoch);
      grid.put(row, column, text, { hidden: hidden || hiddenColumns[column], struck: struckIn(value, style?.struck) });
    },
  });
  return grid.take();
}

export function xlsxSheets(archive: Archive): Sheet[] {
  const [byId, byType] = [new Map<string | undefined, string>(), new Map<string | undefined, string>()];
  walk(archive, 'xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      byId.set(Id, path);
      if (archive.has(path)) byType.set(Type.split('/').at(-1), path);
    },
  });
  const book: Book = {
    strings: stringsOf(archive, byType.get('sharedStrings')),
    styles: stylesOf(archive, byType.get('styles')),
    epoch: Date.UTC(1899, 11, 30),
  };
  // By path, so that no sheet is read twice.
  const listed = new Map<string, Attributes>();
  walk(archive, 'xl/workbook.xml', {
    open(tag, attributes) {
      if (tag === 'workbookPr' && isOn(attributes.date1904)) book.epoch = Date.UTC(1904, 0, 1);
      if (tag === 'sheet') listed.set(byId.get(attributes.id) ?? fail('workbookDamaged'), attributes);
    },
  });
  const grid = new Grid();
  return [...listed].map(([path, { name = '', state = 'visible' }]) => ({
    name,
    hidden: state !== 'visible',
    rows: rowsOf(archive, path, book, grid),
  }));
}
