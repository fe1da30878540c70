import { InvalidArgumentError, Option } from 'commander';
import { defaultStore } from '../server/store/location.ts';

export const DEFAULT_PORT = 4242;

export function storeOption(): Option {
  return new Option('--db <file or url>', 'a SQLite file, or a postgres:// URL')
    .env('STARBANNER_DB')
    .default(defaultStore());
}

/** Reads a flag whose value is where players reach a server. */
export function origin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://play.example.org.');
}
