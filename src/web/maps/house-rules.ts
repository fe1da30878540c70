import { z } from 'zod';
import { parse } from '../../core/parse.ts';
import { accepted, type Result } from '../../core/refusal.ts';
import { optionsSchema } from '../../games/galaxy/rules.ts';
import { shelfOf } from '../shelf/shelf.ts';

export const MAX_RULES_NAME = 40;

/** The map is chosen apart, and standing orders are each player's own. */
const settingsSchema = optionsSchema.omit({ map: true, standingOrders: true });
export type Settings = z.infer<typeof settingsSchema>;
export const STANDARD_SETTINGS: Settings = settingsSchema.parse({});

/** As stored and shared. `options` holds only what differs from the standard game, as `POST /api/matches` takes it. */
export interface HouseRules {
  format: 1;
  name: string;
  options: object;
}

const storedSchema = z.object({
  format: z.literal(1),
  name: z.string().trim().min(1).max(MAX_RULES_NAME),
  options: settingsSchema,
});

/** The parts of `chosen` that are not as in `standard`, in the order of `standard`. */
export function changesIn(chosen: object, standard: object = STANDARD_SETTINGS): object {
  return Object.fromEntries(
    Object.entries(standard).flatMap(([key, usual]: [string, unknown]) => {
      const value = (chosen as Record<string, unknown>)[key];
      if (typeof usual !== 'object' || usual === null) return value === usual ? [] : [[key, value]];
      const changes = changesIn(value as object, usual);
      return Object.keys(changes).length > 0 ? [[key, changes]] : [];
    }),
  );
}

export function readHouseRules(json: unknown): Result<HouseRules> {
  const read = parse(storedSchema, json, 'notHouseRules');
  return read.ok ? accepted({ ...read.value, options: changesIn(read.value.options) }) : read;
}

export const settingsOf = ({ options }: HouseRules): Settings => settingsSchema.parse(options);

export const savedHouseRules = shelfOf<HouseRules>({
  key: 'house-rules',
  maxName: MAX_RULES_NAME,
  read(json) {
    const read = readHouseRules(json);
    return read.ok ? read.value : null;
  },
});
