import { MAP_LIMITS } from './limits.ts';

/** A name as it is shown: on one line, with single spaces, and short enough. */
export function tidyName(written: string): string {
  const spaced = written.slice(0, 4 * MAP_LIMITS.name).replace(/[\s\p{Cc}]+/gu, ' ');
  return cut(spaced.normalize().trim(), MAP_LIMITS.name);
}

const cut = (name: string, length: number) =>
  name
    .slice(0, length)
    .replace(/\p{Cs}/gu, '')
    .trim();

/** What two spellings of one name share. */
export const nameKey = (written: string): string => written.replace(/\s+/g, ' ').trim().normalize().toLowerCase();

/** `name` if it is free, or else `name 2`, `name 3` and so on. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${cut(name, MAP_LIMITS.name - 5)} ${number}`;
  return free;
}
