import {
  areaAt,
  columnOf,
  DEFENDER,
  homeLine,
  lineOf,
  resolveOptions,
  type Area,
  type Castle,
  type Feature,
  type TerrainKind,
} from '../../../../games/warcards/index.ts';
import { sitesFor } from '../../../../games/warcards/terrain.ts';
import type { FieldOptions } from '../../../../games/warcards/war/moves.ts';
import { STANDARD } from '../rulebook/figures.ts';

export const kindOf = (piece: Feature | TerrainKind): TerrainKind => (typeof piece === 'string' ? piece : piece.kind);

export const featuresOf = ({ terrain }: FieldOptions): Feature[] =>
  terrain.filter((piece) => typeof piece !== 'string');

/** With its gate, wherever the engine would put it. */
export function castleOf({ columns, castle }: FieldOptions): Castle | undefined {
  const rules = resolveOptions({ columns, castle });
  return rules.ok ? rules.value.castle : undefined;
}

/** The attacker's line takes no terrain, and any other area takes one piece. */
export const terrainRoom = (columns: number): number => 2 * columns;

/** Each piece keeps its line and column. The defender places those that no longer fit. */
export function withColumns(field: FieldOptions, columns: number): FieldOptions {
  const moved = (area: Area) =>
    columnOf(field, area) < columns ? areaAt({ columns }, lineOf(field, area), columnOf(field, area)) : -1;
  const kept: Feature[] = [];
  const loose = field.terrain.filter((piece) => typeof piece === 'string');
  for (const piece of featuresOf(field)) {
    const [area, toward] = [moved(piece.area), piece.toward === undefined ? undefined : moved(piece.toward)];
    const sites = sitesFor({ rules: { ...STANDARD, columns }, terrain: kept }, piece.kind);
    const site = sites.find((one) => one.area === area && one.toward === toward);
    if (site) kept.push(site);
    else loose.push(piece.kind);
  }
  const castle = resolveOptions({ columns, castle: field.castle }).ok ? field.castle : castleOf(field)?.level;
  return { ...field, columns, terrain: [...kept, ...loose].slice(0, terrainRoom(columns)), castle };
}

/** With so many pieces of a kind for the defender to place. */
export const withLoose = (field: FieldOptions, kind: TerrainKind, count: number): FieldOptions => ({
  ...field,
  terrain: [...field.terrain.filter((piece) => piece !== kind), ...new Array<TerrainKind>(count).fill(kind)],
});

export type Brush = TerrainKind | 'gate';

/** A press lays a piece, turns a river or a cliff to its next edge, and at last takes it off. Null if it can do nothing. */
export function painted(field: FieldOptions, brush: Brush, area: Area): FieldOptions | null {
  const { columns, terrain } = field;
  if (brush === 'gate') {
    const gate = area - areaAt(field, homeLine(DEFENDER), 0);
    return gate < 0 ? null : { ...field, castle: { level: castleOf(field)?.level ?? 1, gate } };
  }
  const old = featuresOf(field).find((feature) => feature.area === area);
  const others = featuresOf(field).filter((feature) => feature !== old);
  const sites = sitesFor({ rules: { ...STANDARD, columns }, terrain: others }, brush).filter(
    (site) => site.area === area,
  );
  const next = sites[old?.kind === brush ? sites.findIndex(({ toward }) => toward === old.toward) + 1 : 0];
  if (!old && !next) return null;
  const loose = terrain.filter((piece) => typeof piece === 'string');
  return { ...field, terrain: [...others, ...(next ? [next] : []), ...loose].slice(0, terrainRoom(columns)) };
}
