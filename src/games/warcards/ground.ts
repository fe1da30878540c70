import type { Battle, Rules } from './battle.ts';
import { OPEN_GROUND, type Feature, type TerrainEffects, type TerrainKind } from './content/terrain.ts';
import { areaCount, areasOfLine, areasTouching, homeLine, reserveOf, SIDES, type Area } from './field.ts';

/** A way out of an area, with the effects of the edge that it crosses. */
export interface Exit {
  readonly to: Area;
  readonly edge: TerrainEffects;
}

/** One area as a unit finds it. A river or a cliff shows in its exits alone. */
export interface Plot {
  readonly kind: TerrainKind | null;
  readonly effects: TerrainEffects;
  readonly exits: readonly Exit[];
}

export function layOut(rules: Rules, terrain: readonly Feature[]): Plot[] {
  const plots = Array.from({ length: areaCount(rules) }, (_, area) => {
    const kind = terrain.find((feature) => feature.area === area && feature.toward === undefined)?.kind ?? null;
    const exits = areasTouching(rules, area).flatMap((to): Exit[] => {
      const edges = terrain
        .filter((feature) =>
          feature.area === area ? feature.toward === to : feature.area === to && feature.toward === area,
        )
        .map((feature) => rules.terrainEffects[feature.kind]);
      return edges.some((edge) => edge.impassable) ? [] : [{ to, edge: edges[0] ?? OPEN_GROUND }];
    });
    return { kind, effects: kind ? rules.terrainEffects[kind] : OPEN_GROUND, exits };
  });
  // W8: a reserve touches all of its own line.
  for (const side of SIDES) {
    const reserve = reserveOf(rules, side);
    for (const area of areasOfLine(rules, homeLine(side))) {
      plots[reserve]!.exits.push({ to: area, edge: OPEN_GROUND });
      plots[area]!.exits.push({ to: reserve, edge: OPEN_GROUND });
    }
  }
  return plots;
}

/** A battle's terrain list is replaced, never changed, so it can key what is worked out from it. */
const grounds = new WeakMap<readonly Feature[], { columns: number; plots: readonly Plot[] }>();

/** The field, by area. */
export function groundOf({ rules, terrain }: Pick<Battle, 'rules' | 'terrain'>): readonly Plot[] {
  const known = grounds.get(terrain);
  if (known?.columns === rules.columns) return known.plots;
  const plots = layOut(rules, terrain);
  grounds.set(terrain, { columns: rules.columns, plots });
  return plots;
}
