import type { Point } from './points.ts';

/** A `.map` file of either format, with every reference resolved to a place in a list, and nothing repaired yet. */
export interface Outline {
  name?: string;
  continents: Continent[];
  territories: Territory[];
  borders: Border[];
}

export interface Continent {
  line: number;
  name: string;
  /** In armies. Null where the file gives none. */
  bonus: number | null;
}

export interface Territory {
  line: number;
  name: string;
  continent: number;
  place: Point | null;
}

export interface Border {
  line: number;
  from: number;
  to: number;
}

export const isNumber = (field = ''): boolean => /^[+-]?\d{1,15}(\.\d{1,20})?$/.test(field);

export const placeOf = (x?: string, y?: string): Point | null =>
  isNumber(x) && isNumber(y) ? { x: Number(x), y: Number(y) } : null;
