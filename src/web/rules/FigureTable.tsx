import type { ReactNode } from 'react';
import styles from './FigureTable.module.css';

interface FigureTableProps {
  head: readonly ReactNode[];
  /** The first cell of each names its row. */
  rows: readonly (readonly ReactNode[])[];
  /** The last column holds words, where the others hold figures. */
  worded?: boolean;
}

export function FigureTable({ head, rows, worded }: FigureTableProps) {
  return (
    <table className={styles.table} data-worded={worded}>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
