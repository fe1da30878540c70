import type { ZodType } from 'zod';
import { loadArmy } from './army.ts';
import { loadMap } from './map.ts';
import { Failure } from './output.ts';

/** One army or two, with a comma between: each a ready-made army's id or a file. A JSON list is taken as it is. */
async function readArmies(typed: string): Promise<unknown> {
  if (typed.startsWith('[')) return valueOf(typed);
  const armies = [];
  for (const name of typed.split(',')) armies.push((await loadArmy(name.trim())).option);
  return armies;
}

/** The options whose value names files, and how each is read. */
const readers = new Map<string, (typed: string) => Promise<unknown>>([
  ['map', async (file) => (await loadMap(file)).map],
  ['armies', readArmies],
]);

/** A number, a list or an object is JSON; `none` is null; anything else is a word. */
function valueOf(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed === 'none' ? null : typed;
  }
}

type Options = Record<string, unknown>;

interface Described {
  properties?: Record<string, Described>;
}

/** Refuses a name that is no option, and lists those that could stand in its place. */
function checkName(path: readonly string[], group: Described): void {
  for (const [depth, key] of path.entries()) {
    const { properties } = group;
    if (!properties) return;
    if (!Object.hasOwn(properties, key)) {
      const named = (last: string) => [...path.slice(0, depth), last].join('.');
      const known = Object.entries(properties).map(([name, part]) => named(name) + (part.properties ? '.*' : ''));
      throw new Failure(`There is no option ${named(key)}. Choose among ${known.join(', ')}.`);
    }
    group = properties[key]!;
  }
}

/** Reads `NAME=VALUE` flags, where `ships.fighter.price` names a figure inside a group. */
export async function readOptions(flags: readonly string[], schema: ZodType): Promise<Options> {
  const options: Options = {};
  if (flags.length === 0) return options;
  const described = schema.toJSONSchema({ io: 'input', unrepresentable: 'any' }) as Described;
  for (const flag of flags) {
    const [, name, typed] = /^\s*([a-z]\w*(?:\.[a-z]\w*){0,4})\s*=(.*)$/is.exec(flag) ?? [];
    if (name === undefined || typed === undefined)
      throw new Failure(`Write an option as NAME=VALUE, not as "${flag}".`);
    const path = name.split('.');
    checkName(path, described);
    let group = options;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(group, key)) group[key] = {};
      if (typeof group[key] !== 'object' || group[key] === null)
        throw new Failure(`The option ${key} is given both a value and parts.`);
      group = group[key] as Options;
    }
    group[path.at(-1)!] = await (readers.get(name) ?? valueOf)(typed.trim());
  }
  return options;
}

export const collected = (value: string, earlier: string[] = []): string[] => [...earlier, value];
