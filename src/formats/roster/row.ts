import { CATALOGUE, type RosterLine, type UnitKind } from '../../games/warcards/index.ts';
import { kindNamed, MAX_COST, MAX_FIGURE, MAX_UNITS } from '../../games/warcards/roster.ts';
import { withoutDefaults } from '../army-export.ts';
import { fail, quoted } from '../remark.ts';
import { typedIn, type Cell, type Row } from '../spreadsheet/grid.ts';
import { failAt, placeOf, valuesOf, wholeOf } from './cells.ts';
import type { Columns, Field } from './columns.ts';
import { lineOfPhrase } from './list.ts';
import { marksOf } from './marks.ts';
import { phraseOf } from './phrase.ts';
import { failUnknown, oneLine, stockName, type Tally } from './tally.ts';
import { isNone, UNITS } from './vocabulary.ts';

export const WEAPONS = ['melee', 'charge', 'missile'] as const;

export type Cells = Partial<Record<Field, Cell>>;

export function cellsOf({ cells }: Row, { of }: Columns): Cells {
  return Object.fromEntries(
    Object.entries(of).flatMap(([field, column]) => (cells[column] ? [[field, cells[column]]] : [])),
  );
}

/** Who the unit is: from the catalogue, based on one of it, or wholly the roster's own. */
function identityOf(cells: Cells, counted: boolean, tally: Tally): RosterLine {
  const cell = (cells.name ?? cells.type ?? cells.base)!;
  const [name, at] = [oneLine(cell.text), placeOf(cell)];
  const base = cells.base === cell ? undefined : cells.base;
  if (base && !isNone(base.text)) return { name, base: stockName(base.text) ?? failUnknown(base.text, placeOf(base)) };
  const hasFigures = Boolean(cells.move && cells.defence);
  // "None" for a base keeps a name of one's own from being read as the catalogue's.
  if (base && hasFigures && base.text.toLowerCase() === 'none') return { name };
  if (/^#[A-Z/0]+[!?]?$/.test(name)) failAt(cell, 'errorCell');
  const [stock, type] = [stockName(name), cells.type && stockName(cells.type.text)];
  if (stock) return { name: stock };
  if (type) return { name, base: type };

  const phrase = phraseOf(name);
  const isStock = stockName(phrase.name) ?? phrase.base;
  if (isStock && phrase.loose && phrase.counts.length === 1) {
    if (!counted) tally.warn('numberInName', { name }, at);
    return { name, base: stockName(phrase.base ?? phrase.name) };
  }
  if (isStock) {
    if (cells.count && phrase.counts.length > 0) fail('twoCounts', { name: quoted(name) }, at);
    const line = lineOfPhrase(phrase, at);
    if (line.notes) tally.warn('keptAsNote', { text: quoted(line.notes) }, at);
    return line;
  }
  if (!hasFigures && !cells.melee) failUnknown(cells.type?.text ?? name, placeOf(cells.type ?? cell));
  const meant = UNITS.nearest(name, 4)?.term;
  if (meant) tally.warn('nearlyStock', { name: quoted(name), meant }, at);
  return { name };
}

/** An empty cell is no such attack, unless the row gives no attack at all. */
function attacksOf(
  cells: Cells,
  { of }: Columns,
  stock: UnitKind | undefined,
  tally: Tally,
  dates: string[],
  row: number,
) {
  const attacks: Partial<RosterLine> = {};
  if (!WEAPONS.some((weapon) => cells[weapon])) return attacks;
  for (const weapon of WEAPONS.filter((weapon) => of[weapon] !== undefined)) {
    const [cell, usual = []] = [cells[weapon], stock?.[weapon]];
    const { values, wasDate } = cell ? valuesOf(cell, usual) : { values: [] };
    attacks[weapon] = values;
    if (wasDate) dates.push(`${cell!.address} = ${values.join('/')}`);
    const params = { name: stock?.name ?? '', usual: usual.join('/') };
    if (!cell && usual.length > 0) tally.warn(`emptyAttack.${weapon}`, params, { row });
    if (cell && values.length === 1 && usual.length > 1) tally.warn('oneValue', params, placeOf(cell));
  }
  return attacks;
}

function notesOf(row: Row, cells: Cells, { header, others }: Columns, line: RosterLine, tally: Tally): string {
  const labelled = (column: number) => {
    const cell = row.cells[column];
    return cell && cell.merged !== 'across' ? [header.cells[column]?.text, cell.text].filter(Boolean).join(': ') : '';
  };
  const { name, type } = cells;
  const spareType = name && type && stockName(type.text) !== (line.base ?? line.name) ? type : undefined;
  if (spareType) tally.warn('keptAsNote', { text: quoted(spareType.text) }, placeOf(spareType));
  return [line.notes, cells.notes?.text, spareType?.text, ...others.map(labelled)].filter(Boolean).join('; ');
}

/** Not "n/a", which may mean that the figure is not known. */
const orZero = (cell: Cell, max: number) => (isNone(cell.text) && !/^n\W?a/i.test(cell.text) ? 0 : wholeOf(cell, max));

/** A row that names a unit. `dates` gathers the cells that were read back from dates. */
export function readUnit(row: Row, columns: Columns, tally: Tally, dates: string[]): void {
  const cells = cellsOf(row, columns);
  const at = { row: row.number };
  const name = (cells.name ?? cells.type ?? cells.base)!;
  if (name.struck === 'wholly') return tally.warn('struckOut', { text: quoted(name.text) }, at);
  for (const [field, cell] of Object.entries(cells)) {
    if (cell.struck) tally.warn('struckText', { text: quoted(cell.text) }, placeOf(cell));
    const isShared = cell.merged === 'across' ? !isNone(cell.text) : cell.merged && field === 'count';
    if (isShared) failAt(cell, 'mergedFigure');
  }
  const counted = columns.of.count !== undefined;
  const line = identityOf(cells, counted, tally);
  const stock = CATALOGUE.get(kindNamed(line.base ?? line.name) ?? '');
  const count = cells.count ? orZero(cells.count, MAX_UNITS) : (line.count ?? 1);
  if (counted && !cells.count && line.count === undefined) tally.warn('noCount', { name: quoted(line.name) }, at);

  const { notes: prose, ...marks } = marksOf(cells, stock, tally);
  Object.assign(line, { count }, attacksOf(cells, columns, stock, tally, dates, row.number), marks);
  if (cells.move) line.move = wholeOf(cells.move, MAX_FIGURE);
  if (cells.defence) line.defence = wholeOf(cells.defence, MAX_FIGURE);
  if (cells.hits) line.hits = isNone(cells.hits.text) ? 0 : wholeOf(cells.hits, MAX_FIGURE);
  if (cells.cost) {
    const shares = columns.costsRows ? Math.max(count, 1) : 1;
    line.cost = orZero(cells.cost, MAX_COST * shares) / shares;
    if (!Number.isInteger(line.cost)) failAt(cells.cost, 'costNotShared', { units: count });
  }
  line.notes = [notesOf(row, cells, columns, line, tally), prose].filter(Boolean).join('; ');
  if (typedIn(row).every(({ hidden }) => hidden)) tally.warn('hiddenText', { text: quoted(name.text) }, placeOf(name));
  tally.add(withoutDefaults(line), at);
}
