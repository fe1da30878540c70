import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../run.js';

const FOLDER = join(ROOT, 'src/i18n');

export const languages = () =>
  readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** A catalogue's leaves by their dotted keys. An array's items count from 0. */
export function flatten(section, prefix = '') {
  return new Map(
    Object.entries(section).flatMap(([key, value]) =>
      typeof value === 'object' && value !== null ? [...flatten(value, `${prefix}${key}.`)] : [[prefix + key, value]],
    ),
  );
}

function read(file) {
  try {
    return flatten(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    throw new Error(`${file} is not JSON: ${cause.message}`, { cause });
  }
}

/** A language's flattened catalogues, by name. */
export function cataloguesIn(language) {
  const files = readdirSync(join(FOLDER, language)).filter((name) => name.endsWith('.json'));
  return new Map(files.map((name) => [basename(name, '.json'), read(join(FOLDER, language, name))]));
}
