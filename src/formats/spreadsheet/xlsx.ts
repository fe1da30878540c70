// The ready-made readers give an error cell as an empty one, and tell nothing of merged cells or hidden rows.
import { fail } from '../remark.ts';
import { walk, type Archive, type Attributes } from './archive.ts';
import { Grid, type Row, type Sheet } from './grid.ts';

const DAY_MS = 86_400_000;
const LAST_DAY = 2_900_000;

interface Book {
  strings: string[];
  /** For each style, whether it shows a number as a date. */
  dateStyles: boolean[];
  epoch: number;
}

const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
const isOn = (flag?: string) => flag === '1' || flag === 'true';
/** Phonetic guides are no part of a text. */
const isText = (inside: readonly string[]) => inside.at(-1) === 't' && inside.at(-2) !== 'rPh';

function stringsOf(archive: Archive, path?: string): string[] {
  const strings: string[] = [];
  if (path === undefined) return strings;
  walk(archive, path, {
    open: (tag) => tag === 'si' && strings.push(''),
    text: (text, inside) => isText(inside) && (strings[strings.length - 1] += unescaped(text)),
  });
  return strings;
}

const isBuiltInDate = (id: number) => (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58);
const isDateFormat = (code: string) => /[dmyh]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));

function dateStylesOf(archive: Archive, path?: string): boolean[] {
  const formats = new Map<string | undefined, boolean>();
  const styles: boolean[] = [];
  let ofCells = false;
  if (path === undefined) return styles;
  walk(archive, path, {
    open(tag, { numFmtId, formatCode = '' }) {
      if (tag === 'numFmt') formats.set(numFmtId, isDateFormat(formatCode));
      if (tag === 'cellXfs') ofCells = true;
      if (tag === 'xf' && ofCells) styles.push(formats.get(numFmtId) ?? isBuiltInDate(Number(numFmtId)));
    },
    close: (tag) => tag === 'cellXfs' && (ofCells = false),
  });
  return styles;
}

function textOf({ t: type, s: style }: Attributes, value: string, { strings, dateStyles, epoch }: Book): string {
  if (type === 's') return strings[Number(value)] ?? fail('workbookDamaged');
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if ((type ?? 'n') !== 'n' || !Number.isFinite(number)) return unescaped(value);
  const isDate = dateStyles[Number(style ?? 0)] && Math.abs(number) < LAST_DAY;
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
  let cell: Attributes = {};
  let [value, formula] = ['', ''];
  walk(archive, path, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = attributes.r === undefined ? row + 1 : placeOf(`A${attributes.r}`).row;
        [column, hidden] = [-1, isOn(attributes.hidden)];
      } else if (tag === 'c') {
        ({ row, column } = attributes.r === undefined ? { row, column: column + 1 } : placeOf(attributes.r));
        [cell, value, formula] = [attributes, '', ''];
      } else if (tag === 'f') {
        formula = '=';
      } else if (tag === 'mergeCell') {
        const [first, last = first] = (attributes.ref ?? '').split(':', 2).map(placeOf);
        grid.merge({ ...first!, rows: last!.row - first!.row + 1, columns: last!.column - first!.column + 1 });
      }
    },
    text(text, inside) {
      if (inside.at(-1) === 'v' || isText(inside)) value += text;
      if (inside.at(-1) === 'f') formula += text;
    },
    close(tag) {
      if (tag !== 'c') return;
      // A formula that was never worked out must not pass for an empty cell.
      const blank = cell.t === 'str' ? '' : formula;
      grid.put(row, column, value.trim() === '' ? blank : textOf(cell, value, book), { hidden });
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
    dateStyles: dateStylesOf(archive, byType.get('styles')),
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
