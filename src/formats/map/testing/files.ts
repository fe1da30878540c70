import { inEnglish, englishOf } from '../../../i18n/english.ts';
import { readMap } from '../read.ts';

export const DOMINATION = `; A small test map
name Twin Rivers

[files]
pic rivers.png

[continents]
North_Bank 2 blue
South_Bank 1 #00ff00

[countries]
1 Mill 1 10 10
2 Old_Ford 1 110 10
3 Marsh 2 110 110
4 Quay 2 10 110

[borders]
1 2 4
2 1 3
3 2 4
4 3 1
`;

export const CONQUEST = `[Map]
author=Nobody
wrap=no

[Continents]
North Bank=2
South Bank=1

[Territories]
Mill,10,10,North Bank,Old Ford,Quay
Old Ford,110,10,North Bank,Mill,Marsh

Marsh,110,110,South Bank,Old Ford,Quay
Quay,10,110,South Bank,Marsh,Mill
`;

export const read = (file) => readMap(Buffer.from(file), 'Twin Rivers.map');

function worded(kind, { code, params }) {
  const text = kind === 'refusal' ? inEnglish({ code, params }, 'maps') : englishOf('maps')(`warning.${code}`, params);
  return params.line ? `${params.line}: ${text}` : text;
}

/** In English, after their lines. Every map of four planets is short of capitals, which goes without saying. */
export const repairsOf = (file) =>
  read(file)
    .value.warnings.filter(({ code }) => code !== 'fewCapitals')
    .map((warning) => worded('warning', warning));

export const refusalOf = (file) => worded('refusal', read(file).refusal);

/** A Domination file of a grid, with or without places. */
export function gridFile(columns, rows, placed = true) {
  const ids = Array.from({ length: columns * rows }, (_, index) => index + 1);
  const place = (id) => (placed ? ` ${10 + 30 * ((id - 1) % columns)} ${30 * Math.ceil(id / columns)}` : '');
  const next = (id) =>
    [id % columns !== 1 && id - 1, id % columns !== 0 && id + 1, id - columns, id + columns].filter(
      (other) => other >= 1 && other <= ids.length,
    );
  return [
    ...['[continents]', 'All 3', '[countries]'],
    ...ids.map((id) => `${id} P${id} 1${place(id)}`),
    '[borders]',
    ...ids.map((id) => [id, ...next(id)].join(' ')),
  ].join('\n');
}
