import type { TFunction } from 'i18next';
import type { Course } from './course.ts';

/** By game. A course is given its own catalogue, for the names that it puts on the table. */
export const COURSES = new Map<string, () => Promise<{ course: (t: TFunction) => Course }>>([
  ['galaxy', () => import('./courses/galaxy.ts')],
  ['warcards', () => import('./courses/warcards.ts')],
  ['campaign', () => import('./courses/campaign.ts')],
]);

export const catalogueOf = (game: string): string => `learn-${game}`;
