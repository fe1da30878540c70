import { fail } from '../remark.ts';
import { unmarked } from './inert.ts';
import type { Struck } from './struck.ts';

export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 256;
const MAX_CHARACTERS = 5_000_000;

export interface Cell {
  /** Trimmed. A date is written as 2002-04-03, and an error as the spreadsheet shows it. */
  readonly text: string;
  /** As a spreadsheet names it: E4. */
  readonly address: string;
  /** It lies under a merged cell that starts above it, or to its left, and has that cell's text. */
  readonly merged?: 'down' | 'across';
  readonly struck?: Struck;
  /** Its row or its column is. */
  readonly hidden?: boolean;
}

export interface Row {
  readonly number: number;
  /** By column, with gaps for the empty ones. */
  readonly cells: (Cell | undefined)[];
  /** In comma-separated text, the number of fields, empty ones included. */
  readonly fields?: number;
}

export interface Sheet {
  readonly name: string;
  readonly hidden?: boolean;
  /** Only those that hold something. */
  readonly rows: Row[];
}

const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** The cells that were typed in, as against those that a merge covers. */
export const typedIn = ({ cells }: Row): Cell[] => cells.filter((cell): cell is Cell => !!cell && !cell.merged);

interface Range {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** Gathers the cells of a file, one sheet after another, and holds them all to the limits. Rows count from 1. */
export class Grid {
  #rows = new Map<number, Row>();
  #merges: Range[] = [];
  #rowCount = 0;
  #characters = 0;

  put(
    row: number,
    column: number,
    typed: string,
    { fields, ...looks }: Pick<Row, 'fields'> & Pick<Cell, 'struck' | 'hidden'> = {},
  ): void {
    const text = unmarked(typed.trim());
    if (text === '') return;
    if (column >= MAX_COLUMNS) fail('tooManyColumns', { max: MAX_COLUMNS }, { row });
    if (!this.#rows.has(row)) {
      if (++this.#rowCount > MAX_ROWS) fail('tooManyRows', { max: MAX_ROWS });
      this.#rows.set(row, { number: row, cells: [], fields });
    }
    this.#spend(text.length);
    this.#rows.get(row)!.cells[column] = { text, address: columnName(column) + row, ...looks };
  }

  merge(range: Range): void {
    this.#merges.push(range);
  }

  /** Ends a sheet. */
  take(): Row[] {
    for (const range of this.#merges.splice(0)) this.#spread(range);
    const rows = [...this.#rows.values()].sort((one, other) => one.number - other.number);
    this.#rows = new Map();
    return rows;
  }

  /** A cell costs more than its text, so that a million tiny ones are refused too. */
  #spend(characters: number): void {
    this.#characters += characters + 16;
    if (this.#characters > MAX_CHARACTERS) fail('tooManyCells');
  }

  #spread({ row: top, column: left, rows, columns }: Range): void {
    const first = this.#rows.get(top)?.cells[left];
    if (!first) return;
    for (let row = top; row < top + rows; row++) {
      this.#spend(0);
      const cells = this.#rows.get(row)?.cells;
      for (let column = left; cells && column < Math.min(left + columns, MAX_COLUMNS); column++) {
        if (row === top && column === left) continue;
        this.#spend(first.text.length);
        cells[column] = { ...first, address: columnName(column) + row, merged: column === left ? 'down' : 'across' };
      }
    }
  }
}
