import { MAX_NAME } from '../../games/warcards/roster.ts';
import { fail, quoted } from '../remark.ts';
import { MAX_COLUMNS, typedIn, type Cell, type Row } from '../spreadsheet/grid.ts';
import { placeOf, wholeIn } from './cells.ts';
import { columnsOf, fieldOf, type Columns } from './columns.ts';
import { mentionsUnit } from './list.ts';
import { cellsOf, readUnit, WEAPONS } from './row.ts';
import { oneLine, type Tally } from './tally.ts';
import { isTotal, namesAnArmy, UNITS } from './vocabulary.ts';

const MAX_HEADERS = 100;
const NAMING = ['name', 'unit', 'type'];

/** How many of some texts are headings. None, if they look more like a unit's. */
export function headingsAmong(texts: readonly string[]): number {
  const fields = new Set(texts.map(fieldOf).filter(Boolean));
  if (fields.size === 0 || texts.some((text) => UNITS.find(text))) return 0;
  if (fields.size <= texts.filter((text) => /^\d/.test(text)).length) return 0;
  return fields.size > 1 || [...NAMING, 'count'].some((field) => fields.has(field as never)) ? fields.size : 0;
}

const textsOf = (row: Row) => typedIn(row).map(({ text }) => text);
const textOf = (row: Row) => textsOf(row).join(' ');

/** A header, and the rows down to the next. */
interface Block {
  header: Row;
  rows: Row[];
}

interface Table {
  /** The rows above the first header. */
  titles: Row[];
  blocks: Block[];
}

/** A header on two rows, as when "Attack" stands over the three kinds. */
const stacked = (upper: Row, lower: Row): Row => ({
  ...lower,
  cells: Array.from(
    { length: Math.max(upper.cells.length, lower.cells.length) },
    (_, column) => lower.cells[column] ?? upper.cells[column],
  ),
});

function uprightTable(rows: readonly Row[]): Table | null {
  const scores = rows.map((row) => headingsAmong(textsOf(row)));
  const best = Math.max(0, ...scores);
  const first = scores.findIndex((score) => score >= Math.min(2, best));
  if (best === 0) return null;
  const blocks: Block[] = [];
  const firstText = textOf(rows[first]!);
  for (const [index, row] of rows.entries()) {
    const last = blocks.at(-1);
    if (index < first) continue;
    if (last && scores[index]! < 2 && textOf(row) !== firstText) last.rows.push(row);
    else if (last?.rows.length === 0) last.header = stacked(last.header, row);
    else if (blocks.push({ header: row, rows: [] }) > MAX_HEADERS) fail('tooManyHeaders', { max: MAX_HEADERS });
  }
  return { titles: rows.slice(0, first), blocks };
}

/** A sheet with its headings down the side, and a unit in each column. Its cells keep their addresses. */
function turned(rows: readonly Row[]): Row[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => rows.map(({ cells }) => cells[column]));
  return columns.map((cells) => ({ number: rows[0]!.number, cells })).filter((row) => typedIn(row).length > 0);
}

/** Null where there is no header. */
export function tableOf(rows: readonly Row[]): Table | null {
  const top = rows.findIndex((row) => NAMING.includes(fieldOf(textsOf(row)[0] ?? '') ?? ''));
  const isTurned = top >= 0 && rows.length <= MAX_COLUMNS && textsOf(rows[top]!).some((text) => UNITS.find(text));
  const table = isTurned ? uprightTable(turned(rows.slice(top))) : null;
  return table ? { ...table, titles: rows.slice(0, top) } : uprightTable(rows);
}

/** The table's armies by the name in its Army column, where an empty cell repeats the one above. */
export function armiesIn({ titles, blocks }: Table): Map<string, Table> {
  const armies = new Map<string, Table>();
  let name = '';
  for (const { header, rows } of blocks) {
    const column = header.cells.findIndex((cell) => cell && fieldOf(cell.text) === 'army');
    const nameIn = (row: Row) => oneLine(row.cells[column]?.text ?? '');
    name ||= rows.map(nameIn).find(Boolean) ?? '';
    for (const row of rows) {
      if (name === '' || !isTotal(nameIn(row)) || row.cells.some((cell) => cell && UNITS.find(cell.text)))
        name = nameIn(row) || name;
      if (!armies.has(name)) armies.set(name, { titles, blocks: [] });
      const own = armies.get(name)!.blocks;
      if (own.at(-1)?.header !== header) own.push({ header, rows: [] });
      own.at(-1)!.rows.push(row);
    }
  }
  return armies.size > 0 ? armies : new Map([['', { titles, blocks }]]);
}

const figureIn = (cell?: Cell) => (cell ? wholeIn(cell.text) : undefined);

function readRow(row: Row, columns: Columns, tally: Tally, dates: string[]): void {
  const [cells, typed, at] = [cellsOf(row, columns), typedIn(row), { row: row.number }];
  const { header, of } = columns;
  const name = cells.name ?? cells.type ?? cells.base;
  // The rule under a Markdown header.
  if (typed.every(({ text }) => /^[\p{Pd}:=_ ]+$/u.test(text))) return;
  if (cells.armyNotes && !cells.armyNotes.merged) tally.note(cells.armyNotes.text);
  if (typed.every((cell) => cell === cells.army || cell === cells.armyNotes)) return;

  const isUnit = WEAPONS.some((weapon) => cells[weapon] && !cells[weapon].merged && !/^\d+$/.test(cells[weapon].text));
  const isOwn = Boolean(cells.base) || isUnit;
  const label = name && figureIn(name) === undefined && name.merged !== 'down' ? [name] : typed;
  if (!isOwn && label.some(({ text }) => isTotal(text) && !mentionsUnit(text))) {
    if (cells.move && cells.defence && name?.text.includes(' ')) tally.warn('takenAsTotal', {}, at);
    const inLabel = /\d+/.exec(name?.text ?? '')?.[0];
    return tally.total(figureIn(cells.count) ?? (inLabel ? Number(inLabel) : undefined), at);
  }
  const sum = figureIn(cells.count);
  if (
    !name &&
    !isUnit &&
    sum !== undefined &&
    tally.addsUpTo(sum) &&
    typed.every((cell) => figureIn(cell) !== undefined)
  ) {
    tally.warn('takenAsTotal', {}, at);
    return tally.total(sum, at);
  }

  // A heading or a remark, where a unit would have a count or figures.
  const hasFigures = typed.some((cell) => cell !== cells.army && /^[x×]?\d[\d\s/|.,-]*$/.test(cell.text));
  const isBanner =
    typed.length === 1 && (row.cells.some((cell) => cell?.merged === 'across') || /^(#|\/\/)|:$/.test(textOf(row)));
  const wantsFigures = of.count !== undefined || of.move !== undefined || !name;
  const words = typed.filter((cell) => cell !== cells.army);
  const isRemark =
    !hasFigures &&
    !isOwn &&
    wantsFigures &&
    (words.length === 1 || !name) &&
    !mentionsUnit(words.map(({ text }) => text).join('\t'));
  if ((isBanner && !hasFigures) || isRemark) return tally.passOver(textOf(row), at);

  if (!name) fail('noName', {}, at);
  if (row.fields! > header.fields! && row.cells.length > header.cells.length && of.notes !== header.cells.length - 1)
    fail('rowTooLong', {}, at);
  readUnit(row, columns, tally, dates);
}

const MOST_DATES_LISTED = 12;

/** `army` is its name in the Army column, if it has one. */
export function readTable({ titles, blocks }: Table, army: string, tally: Tally): void {
  if (army) tally.name = army.slice(0, MAX_NAME).trim();
  for (const row of titles) {
    const texts = textsOf(row);
    const text = texts
      .slice(texts.length === 2 && ['army', 'name'].includes(fieldOf(texts[0]!) ?? '') ? 1 : 0)
      .join(' ');
    if (mentionsUnit(texts.join('\t')) && !namesAnArmy(text))
      tally.warn('aboveHeader', { text: quoted(text) }, { row: row.number });
    tally.title(text);
  }
  const dates: string[] = [];
  tally.each(blocks, ({ header, rows }, index) => {
    if (rows.length === 0) return;
    if (index > 0) tally.warn('headerAgain', {}, { row: header.number });
    for (const heading of typedIn(header)) {
      if (heading.hidden) tally.warn('hiddenText', { text: quoted(heading.text) }, placeOf(heading));
      if (heading.struck) tally.warn('struckText', { text: quoted(heading.text) }, placeOf(heading));
    }
    const columns = columnsOf(header, rows, tally);
    tally.each(rows, (row) => readRow(row, columns, tally, dates));
  });
  const cells = [...dates.slice(0, MOST_DATES_LISTED), ...(dates.length > MOST_DATES_LISTED ? ['…'] : [])].join(', ');
  if (dates.length > 0) tally.warn('datesRecovered', { count: dates.length, cells });
}
