import { z } from 'zod';
import { accepted, refuse, refused, type Result } from '../../core/refusal.ts';
import { featureSchema } from './actions.ts';
import type { Rules } from './battle.ts';
import type { Army } from './card.ts';
import { ARMIES, ARMY_IDS, DEFAULT_ARMY, type ArmyId } from './content/armies.ts';
import { DECK, DECK_ROWS, RESULTS, WIDEST_DIFFERENCE } from './content/deck.ts';
import { SCENARIO_IDS, SCENARIOS, type Scenario } from './content/scenarios.ts';
import { SPELLS, type Spellbook } from './content/spells.ts';
import { TERRAIN, TERRAIN_KINDS } from './content/terrain.ts';
import { LINES, MAX_COLUMNS, MIN_COLUMNS } from './field.ts';
import { MAX_CASTLE } from './castle.ts';
import { BOX_SPELLS, ownSpellSchema, spellNameSchema, spellSchema } from './spell.ts';
import { upgraded, withoutPowers } from './first-format.ts';
import {
  cardFields,
  MAX_CASTS,
  MAX_UNITS,
  spellsAmong,
  unionError,
  moraleIcons,
  muster,
  rosterSchema,
  type Roster,
} from './roster.ts';
import { checkFeatures } from './terrain.ts';

const columns = z.int().min(MIN_COLUMNS).max(MAX_COLUMNS);
const stackLimit = z.int().min(1).max(MAX_UNITS).nullable();
const terrainKind = z.enum(TERRAIN_KINDS);
/** No terrain lies in the attacker's line. */
const MAX_TERRAIN = (LINES - 1) * MAX_COLUMNS;

const armyOption = z.union([z.enum(ARMY_IDS), rosterSchema], {
  error: unionError(`expected an army, or one of ${ARMY_IDS.join(', ')}`),
});

const level = z.int().min(1).max(MAX_CASTLE);
const castle = z.strictObject({
  level,
  gate: z
    .int()
    .min(0)
    .max(MAX_COLUMNS - 1),
});

export const optionsSchema = z.strictObject({
  scenario: z.enum(SCENARIO_IDS).optional().describe('Gives the other options that are left out'),
  columns: columns.optional().describe('5 if left out'),
  stackLimit: stackLimit.optional().describe('The most units of one side in an area; no limit if left out'),
  terrain: z
    .array(
      z.union([terrainKind, featureSchema], `expected {kind, area, toward}, or one of ${TERRAIN_KINDS.join(', ')}`),
    )
    .max(MAX_TERRAIN)
    .optional()
    .describe('Features already placed, and bare kinds for the defender to place; open ground if left out'),
  castle: z
    .union([level, castle], `expected a level from 1 to ${MAX_CASTLE}, or {level, gate}`)
    .nullable()
    .optional()
    .describe("The level of the defender's castle. `gate` is a column, the middle one if left out"),
  armies: z
    .array(armyOption)
    .min(1)
    .max(2)
    .optional()
    .describe("The attacker's army and the defender's, or one for both"),
});

export type Options = z.infer<typeof optionsSchema>;

const OPEN_FIELD: Scenario = { columns: 5, armies: [DEFAULT_ARMY, DEFAULT_ARMY], terrain: [] };

export const armyOf = (army: ArmyId | Roster): Result<Army> =>
  typeof army === 'string' ? muster(ARMIES[army], army) : muster(upgraded(army));

/** The part of a ruleset that comes in the box, whatever the armies and the ground. */
export type Box = Pick<Rules, 'terrainEffects' | 'spells' | 'deck' | 'cardsPerIcon' | 'quietRounds'>;

export const BOX: Box = { terrainEffects: TERRAIN, spells: SPELLS, deck: DECK, cardsPerIcon: 36, quietRounds: 10 };

export function resolveOptions(options: Options): Result<Rules> {
  const scenario: Scenario = options.scenario ? SCENARIOS[options.scenario] : OPEN_FIELD;
  const { columns = scenario.columns, terrain = scenario.terrain, armies = scenario.armies } = options;
  // A scenario's terrain is laid out for its own width.
  if (options.scenario && !options.terrain && columns !== scenario.columns) {
    return refused(refuse('W3', 'scenarioColumns', { columns: scenario.columns }));
  }
  const attacker = armyOf(armies[0]);
  if (!attacker.ok) return attacker;
  const defender = armyOf(armies[1] ?? armies[0]);
  if (!defender.ok) return defender;

  const spells = spellsAmong([...attacker.value.cards, ...defender.value.cards]);
  if (!spells.ok) return spells;
  const { stackLimit = scenario.stackLimit ?? null, castle: walls = scenario.castle } = options;
  const castle = typeof walls === 'number' ? { level: walls, gate: Math.floor(columns / 2) } : walls;
  if (castle && castle.gate >= columns) return refused(refuse('W26', 'noSuchWall'));

  const rules: Rules = {
    scenario: options.scenario ?? null,
    columns,
    stackLimit,
    armies: [attacker.value, defender.value],
    terrain: terrain.filter((piece) => typeof piece !== 'string'),
    terrainToPlace: terrain.filter((piece) => typeof piece === 'string'),
    ...(castle && { castle }),
    ...BOX,
    spells: { ...SPELLS, ...spells.value },
  };
  const refusal = checkFeatures(rules, [], rules.terrain);
  return refusal ? refused(refusal) : accepted(rules);
}

const text = z.string().max(200);
const cardSchema = z.object({
  kind: text.nullable(),
  name: text.nullable(),
  morale: moraleIcons,
  ...cardFields,
  spells: z.array(spellNameSchema).max(MAX_CASTS),
  ownSpells: z.array(ownSpellSchema).max(MAX_CASTS).optional(),
});
export const armySchema = z.object({
  id: text.nullable(),
  name: text,
  cards: z.array(cardSchema).min(1).max(MAX_UNITS),
});
const battleCard = z.array(z.array(z.enum(RESULTS)).length(2 * WIDEST_DIFFERENCE + 1)).length(DECK_ROWS);

export const boxSchema = z.object({
  terrainEffects: z.record(
    terrainKind,
    z.object({
      edge: z.boolean(),
      impassable: z.boolean(),
      endsMove: z.boolean(),
      barsCharge: z.boolean(),
      missiles: z.int(),
      defence: z.int(),
      walls: z.int(),
      mounted: z.int(),
    }),
  ),
  spells: z.preprocess(
    withoutPowers,
    z.object(Object.fromEntries(BOX_SPELLS.map((name) => [name, spellSchema]))).catchall(spellSchema),
  ) as unknown as z.ZodType<Spellbook>,
  deck: z.array(battleCard).min(1).max(100),
  cardsPerIcon: z.int().min(1),
  quietRounds: z.int().min(1),
});

export const rulesSchema: z.ZodType<Rules> = z
  .object({
    scenario: text.nullable(),
    columns,
    stackLimit,
    armies: z.tuple([armySchema, armySchema]),
    terrain: z.array(featureSchema).max(MAX_TERRAIN),
    terrainToPlace: z.array(terrainKind).max(MAX_TERRAIN),
    castle: castle.optional(),
    ...boxSchema.shape,
  })
  .refine(
    ({ armies, spells }) => armies.every(({ cards }) => cards.every((one) => one.spells.every((name) => spells[name]))),
    'A card has a spell that the ruleset lacks',
  );
