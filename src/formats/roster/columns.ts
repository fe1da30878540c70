import { CATALOGUE } from '../../games/warcards/index.ts';
import { quoted } from '../remark.ts';
import type { Cell, Row } from '../spreadsheet/grid.ts';
import { failAt, placeOf, wholeIn } from './cells.ts';
import type { Tally } from './tally.ts';
import { HEADERS, isTotal, UNITS } from './vocabulary.ts';

export type Field = NonNullable<ReturnType<typeof HEADERS.find>>;

/** "Cost (gold)" is a cost. */
export const fieldOf = (text: string): Field | undefined =>
  HEADERS.find(text) ?? (text.endsWith(')') ? HEADERS.find(text.split('(', 1)[0]!) : undefined);

export interface Columns {
  header: Row;
  of: Partial<Record<Field, number>>;
  /** Those whose text goes into a unit's notes. */
  others: number[];
  /** The cost column gives the cost of a whole row. */
  costsRows: boolean;
}

const FIGURES: readonly Field[] = ['count', 'move', 'defence', 'melee', 'charge', 'missile', 'hits', 'cost', 'morale'];

const isTotalsRow = ({ cells }: Row) =>
  cells.some((cell) => cell && isTotal(cell.text)) && !cells.some((cell) => cell && UNITS.find(cell.text));

/** Which column holds what, judged by the header and, where a word could mean two things, by the rows under it. */
export function columnsOf(header: Row, body: readonly Row[], tally: Tally): Columns {
  const rows = body.filter((row) => !isTotalsRow(row));
  const under = (column: number) =>
    rows.flatMap(({ cells }) => (cells[column]?.merged === 'across' ? [] : (cells[column]?.text ?? [])));
  const areWhole = (column: number) =>
    under(column).length > 0 && under(column).every((text) => wholeIn(text) !== undefined);
  const isIndex = (column: number) =>
    under(column).length > 1 && under(column).every((text, index) => wholeIn(text) === index + 1);
  const of: Columns['of'] = {};
  const headings = [...header.cells.entries()].filter(
    (entry): entry is [number, Cell] => !!entry[1] && entry[1].merged !== 'across',
  );

  const isNamedElsewhere = headings.some(([, { text }]) => ['name', 'type'].includes(fieldOf(text) ?? ''));

  for (const [column, cell] of headings) {
    let field = fieldOf(cell.text);
    if (field === 'unit' && isNamedElsewhere && areWhole(column)) field = 'number';
    if (!field || (field === 'number' && isIndex(column))) continue;
    if (of[field] === undefined) of[field] = column;
    else if (!['notes', 'number', 'points'].includes(field))
      failAt(cell, 'columnTwice', { other: header.cells[of[field]!]!.address });
  }

  const [name, type] = [of.name, of.unit, of.type].filter((column) => column !== undefined);
  const { count = of.number, cost = of.points } = of;
  Object.assign(of, { name, type, count, cost, unit: undefined, number: undefined, points: undefined });
  const used = () => Object.values(of);
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const spare = () => Array.from({ length: width }, (_, column) => column).filter((column) => !used().includes(column));
  of.name ??= of.base ?? spare().find((column) => under(column).some((text) => UNITS.find(text)));
  if (of.name === undefined) failAt(headings[0]![1], 'noNameColumn');

  const others = spare();
  for (const column of others.filter((column) => under(column).length > 0)) {
    const cell = header.cells[column] ?? rows.find(({ cells }) => cells[column])!.cells[column]!;
    const heading = header.cells[column]?.text ?? '';
    if (fieldOf(heading) === 'notes') continue;
    const meant = HEADERS.nearest(heading, 4);
    const isFigure = !fieldOf(heading) && under(column).some((text) => /^\d/.test(text));
    if (isFigure && meant && FIGURES.includes(meant.id) && of[meant.id] === undefined)
      failAt(cell, 'misspeltColumn', { meant: meant.term });
    const mayCount = of.count === undefined && areWhole(column);
    if (mayCount && !heading && !isIndex(column)) failAt(cell, 'unheadedFigures');
    tally.warn(
      mayCount ? 'perhapsCounts' : heading ? 'unknownColumn' : 'unheadedColumn',
      { text: quoted(cell.text) },
      placeOf(cell),
    );
  }

  const costsRows = !/each|unit/i.test(header.cells[of.cost ?? -1]?.text ?? '') && costsWholeRows(of, rows);
  if (costsRows) tally.warn('costsOfRows', {}, placeOf(header.cells[of.cost!]!));
  return { header, of, others, costsRows };
}

/** Whether most catalogue units that come several to a row cost just what that many of them do. */
function costsWholeRows({ name, count, cost }: Columns['of'], rows: readonly Row[]): boolean {
  if (count === undefined || cost === undefined) return false;
  const votes = rows.flatMap(({ cells }) => {
    const [many = 1, given] = [count, cost].map((column) => wholeIn(cells[column]?.text ?? ''));
    const each = CATALOGUE.get(UNITS.find(cells[name!]?.text ?? '') ?? '')?.cost;
    return each && given !== undefined && many > 1 ? given === each * many : [];
  });
  return votes.filter(Boolean).length * 2 > votes.length;
}
