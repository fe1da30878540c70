import { fail } from '../remark.ts';
import { walk, type Archive, type Attributes } from './archive.ts';
import { Grid, type Sheet } from './grid.ts';

const CELLS = ['table-cell', 'covered-table-cell'];

const times = (typed = '1'): number => (/^[1-9]\d{0,6}$/.test(typed) ? Number(typed) : fail('workbookDamaged'));

function textOf(cell: Attributes, shown: string): string {
  if (cell['value-type'] === 'float' && !shown.startsWith('#')) return cell.value ?? shown;
  return cell['date-value'] ?? (shown || (cell['value-type'] === undefined && cell.formula) || '');
}

export function odsSheets(archive: Archive): Sheet[] {
  const sheets: Sheet[] = [];
  const grid = new Grid();
  const hiddenStyles = new Set<string | undefined>();
  let [style, table, cell]: Attributes[] = [{}, {}, {}];
  let [row, rows, column, hidden, shown] = [1, 1, 0, false, ''];
  let inComment = false;
  walk(archive, 'content.xml', {
    open(tag, attributes) {
      if (tag === 'style') style = attributes;
      if (tag === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style!.name);
      if (tag === 'table') [table, row] = [attributes, 1];
      if (tag === 'table-row') {
        rows = times(attributes['number-rows-repeated']);
        [column, hidden] = [0, (attributes.visibility ?? 'visible') !== 'visible'];
      }
      if (CELLS.includes(tag)) [cell, shown] = [attributes, ''];
      if (tag === 'annotation') inComment = true;
      if (!inComment && (tag === 's' || tag === 'tab')) shown += ' ';
      if (!inComment && tag === 'p' && shown) shown += '\n';
    },
    text(text, inside) {
      if (!inComment && inside.includes('p')) shown += text;
    },
    close(tag) {
      if (tag === 'annotation') inComment = false;
      if (tag === 'table-row') row += rows;
      if (tag === 'table')
        sheets.push({ name: table!.name ?? '', hidden: hiddenStyles.has(table!['style-name']), rows: grid.take() });
      if (!CELLS.includes(tag)) return;
      const [text, columns] = [textOf(cell!, shown).trim(), times(cell!['number-columns-repeated'])];
      for (let down = 0; text && down < rows; down++) {
        for (let across = 0; across < columns; across++) grid.put(row + down, column + across, text, { hidden });
      }
      const span = { rows: times(cell!['number-rows-spanned']), columns: times(cell!['number-columns-spanned']) };
      if (span.rows * span.columns > 1) grid.merge({ row, column, ...span });
      column += columns;
    },
  });
  return sheets;
}
