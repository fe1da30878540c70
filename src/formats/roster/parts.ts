import { fail } from '../remark.ts';
import { MAX_ROWS, typedIn, type Row, type Sheet } from '../spreadsheet/grid.ts';
import { struckAmong, struckInMarkdown } from '../spreadsheet/struck.ts';
import { mentionsUnit, readList } from './list.ts';
import { armiesIn, headingsAmong, readTable, tableOf } from './table.ts';
import { oneLine, type Tally } from './tally.ts';

/** One army of a file: a sheet, or the rows that share a name in an Army column. */
export interface Part {
  name: string;
  read(tally: Tally): void;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const LINES_TO_JUDGE = 100;

function partsOfRows(rows: readonly Row[], sheet = ''): Part[] {
  const table = tableOf(rows);
  if (!table) return [];
  const armies = armiesIn(table);
  return [...armies].map(([army, own]) => ({
    name: armies.size > 1 && sheet ? `${sheet}: ${army}` : sheet || army,
    read: (tally) => readTable(own, army, tally),
  }));
}

/** The sheets that hold a roster, the hidden ones last, and the names of those that hold something else. */
export function partsOfSheets(sheets: readonly Sheet[]): { parts: Part[]; unread: string[] } {
  const filled = sheets
    .filter(({ rows }) => rows.length > 0)
    .sort((one, other) => Number(one.hidden) - Number(other.hidden));
  const unread: string[] = [];
  const parts = filled.flatMap(({ name: typed, rows }): Part[] => {
    const name = oneLine(typed);
    const tables = partsOfRows(rows, name);
    const lines = rows.map((row, index) => ({
      text: typedIn(row)
        .map(({ text }) => oneLine(text))
        .join('\t'),
      at: { row: row.number },
      apart: rows[index + 1]?.number !== row.number + 1,
      hidden: typedIn(row).some(({ hidden }) => hidden),
      struck: struckAmong(typedIn(row).map(({ struck }) => struck)),
    }));
    const hasUnits = lines.slice(0, LINES_TO_JUDGE).some(({ text }) => mentionsUnit(text));
    const hasFigures = lines.slice(0, LINES_TO_JUDGE).some(({ text }) => headingsAmong(text.split('\t')) > 2);
    if (filled.length > 1 && !hasUnits && !hasFigures) return (unread.push(name), []);
    return tables.length > 0 ? tables : [{ name, read: (tally) => readList(lines, tally) }];
  });
  return { parts, unread };
}

/** The separator under which some line reads best as a header of several columns. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines.filter((line) => /\p{L}/u.test(line)).slice(0, LINES_TO_JUDGE);
  const scores = DELIMITERS.map((delimiter) => {
    const rows = sample.map((line) => line.slice(0, 2000).split(delimiter)).filter((cells) => cells.length > 1);
    return Math.max(
      0,
      ...rows.map((cells) =>
        Math.max(
          headingsAmong(cells.map((cell) => cell.replaceAll('"', '').trim())),
          headingsAmong(cells.slice(0, 1)) / 2,
        ),
      ),
    );
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

export async function partsOfText(typed: string): Promise<Part[]> {
  const lines = typed.split(/\r\n|[\n\r\u2028\u0085]/);
  // A spreadsheet may write empty rows down to the end of its sheet.
  while (lines.length > 0 && /^[\s,;]*$/.test(lines.at(-1)!.replaceAll('""', ''))) lines.pop();
  if (lines.length > MAX_ROWS) fail('tooManyRows', { max: MAX_ROWS });
  const declared = /^"?sep=(.)"?[\s,;]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines.shift();

  const delimiter = declared && declared !== '"' ? declared : delimiterOf(lines);
  if (delimiter) {
    const { delimitedRows } = await import('../spreadsheet/delimited.ts');
    const parts = partsOfRows(delimitedRows(lines.join('\n'), delimiter));
    if (parts.length > 0) return parts;
  }
  const list = lines.map((text, index) => ({
    text,
    at: { line: index + (declared ? 2 : 1) },
    apart: !/[\p{L}\d]/u.test(lines[index + 1] ?? ''),
    struck: struckInMarkdown(text),
  }));
  return [{ name: '', read: (tally) => readList(list, tally) }];
}
