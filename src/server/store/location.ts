import { join } from 'node:path';
import envPaths from 'env-paths';

export const defaultStore = (): string => join(envPaths('starbanner', { suffix: '' }).data, 'starbanner.db');

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** A location that can be printed: a URL loses its password and its query, which may hold one. */
export const printable = (location: string): string =>
  location.includes('://') ? location.replace(/(:\/\/[^:/@]*):.*@/s, '$1@').replace(/\?.*/s, '') : location;
