import type { Area } from '../field.ts';

export const TERRAIN_KINDS = ['forest', 'hills', 'swamp', 'fortification', 'river', 'cliff'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** A terrain card on an area. A river or a cliff lies along the edge that the area shares with `toward`. */
export interface Feature {
  readonly kind: TerrainKind;
  readonly area: Area;
  readonly toward?: Area;
}

export interface TerrainEffects {
  /** It acts on crossing one edge, not on entering the area. */
  readonly edge: boolean;
  readonly impassable: boolean;
  readonly endsMove: boolean;
  readonly barsCharge: boolean;
  /** Added to missiles shot in from another area. */
  readonly missiles: number;
  /** Added to the defence of every unit in it. */
  readonly defence: number;
  /** Added to the defence of the defender's units in it. */
  readonly walls: number;
  /** Added to the attack and the defence of mounted units in it. */
  readonly mounted: number;
}

export const OPEN_GROUND: TerrainEffects = {
  edge: false,
  impassable: false,
  endsMove: false,
  barsCharge: false,
  missiles: 0,
  defence: 0,
  walls: 0,
  mounted: 0,
};

const ROUGH = { ...OPEN_GROUND, endsMove: true, barsCharge: true };

/** W23 */
export const TERRAIN: Readonly<Record<TerrainKind, TerrainEffects>> = {
  forest: { ...ROUGH, missiles: -2 },
  hills: { ...ROUGH, defence: 1 },
  swamp: { ...ROUGH, mounted: -1 },
  fortification: { ...OPEN_GROUND, barsCharge: true, walls: 2 },
  river: { ...ROUGH, edge: true },
  cliff: { ...OPEN_GROUND, edge: true, impassable: true },
};
