import { readFileSync } from 'node:fs';

export const read = (path) => readFileSync(new URL(`../../shared/${path}`, import.meta.url), 'utf8');

export function rowsOf(name) {
  const [header, ...rows] = read(`cases/${name}.tsv`)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])));
}
