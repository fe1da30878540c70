// This build brings its own Buffer, so the page and the command line run the same code.
import { parse } from 'csv-parse/browser/esm/sync';
import { fail } from '../remark.ts';
import { Grid, MAX_ROWS, type Row } from './grid.ts';
import { struckInMarkdown } from './struck.ts';

/** The rows of CSV or of pasted cells, numbered as a spreadsheet would. Lines end in \n. */
export function delimitedRows(text: string, delimiter: string): Row[] {
  const grid = new Grid();
  let row = 0;
  const keep = (fields: string[]) => {
    if (++row > MAX_ROWS) fail('tooManyRows', { max: MAX_ROWS });
    for (const [column, field] of fields.entries()) {
      if (field === '') continue;
      // Some programs write ="4/3/2" to keep a value from turning into a date.
      const typed = field.trim().replace(/^="(.*)"$/, '$1');
      const struck = delimiter === '|' ? struckInMarkdown(typed) : undefined;
      grid.put(row, column, typed, delimiter === ',' ? { fields: fields.length } : { struck });
    }
    return null;
  };
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
  try {
    parse(text, { delimiter, record_delimiter: '\n', ...lenient, on_record: keep });
  } catch (error) {
    if (!String((error as { code?: string }).code).includes('CSV_')) throw error;
    fail('openQuote', {}, { row: row + 1 });
  }
  return grid.take();
}
