import { fail } from '../remark.ts';
import { walk, type Archive, type Attributes } from './archive.ts';
import { Grid, MAX_COLUMNS, type Sheet } from './grid.ts';
import { joined, struckIn, type Run } from './struck.ts';

const CELLS = ['table-cell', 'covered-table-cell'];
const DEFAULT_STYLE = 'default-cell-style-name';

const times = (typed = '1'): number => (/^[1-9]\d{0,6}$/.test(typed) ? Number(typed) : fail('workbookDamaged'));

const isHidden = ({ visibility = 'visible' }: Attributes = {}) => visibility !== 'visible';

function textOf(cell: Attributes, shown: string): string {
  if (cell['value-type'] === 'float' && !shown.startsWith('#')) return cell.value ?? shown;
  return cell['date-value'] ?? (shown || (cell['value-type'] === undefined && cell.formula) || '');
}

export function odsSheets(archive: Archive): Sheet[] {
  const sheets: Sheet[] = [];
  const grid = new Grid();
  const hiddenStyles = new Set<string | undefined>();
  const struckStyles = new Map<string | undefined, boolean | undefined>();
  let [style, table, line, cell]: Attributes[] = [{}, {}, {}, {}];
  let [row, rows, column] = [1, 1, 0];
  let heads: Attributes[] = [];
  let runs: Run[] = [];
  const spans: Run['struck'][] = [];
  const show = (text: string) => runs.push({ text, struck: spans.at(-1) });
  let inComment = false;
  walk(archive, 'content.xml', {
    open(tag, attributes) {
      if (tag === 'style') {
        style = attributes;
        struckStyles.set(style.name ?? '', struckStyles.get(style['parent-style-name']));
      }
      const strike = attributes['text-line-through-style'];
      if (tag === 'text-properties' && strike) struckStyles.set(style!.name ?? '', strike !== 'none');
      if (tag === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style!.name);
      if (tag === 'table') [table, row, heads] = [attributes, 1, []];
      if (tag === 'table-column') {
        const end = Math.min(heads.length + times(attributes['number-columns-repeated']), MAX_COLUMNS);
        while (heads.length < end) heads.push(attributes);
      }
      if (tag === 'table-row') [line, rows, column] = [attributes, times(attributes['number-rows-repeated']), 0];
      if (CELLS.includes(tag)) [cell, runs] = [attributes, []];
      if (tag === 'span') spans.push(struckStyles.get(attributes['style-name']) ?? spans.at(-1));
      if (tag === 'annotation') inComment = true;
      if (!inComment && (tag === 's' || tag === 'tab')) show(' ');
      if (!inComment && tag === 'p' && runs.length > 0) show('\n');
    },
    text(text, inside) {
      if (!inComment && inside.includes('p')) show(text);
    },
    close(tag) {
      if (tag === 'annotation') inComment = false;
      if (tag === 'span') spans.pop();
      if (tag === 'table-row') row += rows;
      if (tag === 'table')
        sheets.push({ name: table!.name ?? '', hidden: hiddenStyles.has(table!['style-name']), rows: grid.take() });
      if (!CELLS.includes(tag)) return;
      const shown = joined(runs);
      const struck = struckIn(
        shown,
        struckStyles.get(cell!['style-name'] ?? line![DEFAULT_STYLE] ?? heads[column]?.[DEFAULT_STYLE]),
      );
      const [text, columns] = [textOf(cell!, shown.text).trim(), times(cell!['number-columns-repeated'])];
      for (let down = 0; text && down < rows; down++) {
        for (let across = 0; across < columns; across++)
          grid.put(row + down, column + across, text, {
            hidden: isHidden(line) || isHidden(heads[column + across]),
            struck,
          });
      }
      const span = { rows: times(cell!['number-rows-spanned']), columns: times(cell!['number-columns-spanned']) };
      if (span.rows * span.columns > 1) grid.merge({ row, column, ...span });
      column += columns;
    },
  });
  return sheets;
}
