import { z } from 'zod';
import { accepted, type Result } from '../../core/refusal.ts';
import type { SeatSpec } from '../../core/seat.ts';
import type { Force } from '../galaxy/fleet.ts';
import type { PlanetType } from '../galaxy/map.ts';
import * as galaxy from '../galaxy/rules.ts';
import {
  MAX_COLUMNS,
  MIN_COLUMNS,
  SPELLS,
  TERRAIN_KINDS,
  type Rules as BattleRules,
  type Spellbook,
  type TerrainKind,
} from '../warcards/index.ts';
import { BOX, boxSchema } from '../warcards/options.ts';

const MAX_TROOPS = 1e6;

/** C5: the general fights every battle in which both sides together have fewer troops than this. 0 is never. */
export const delegateUnderSchema = z.union([z.int().min(0).max(MAX_TROOPS), z.literal('always')]);
export type DelegateUnder = z.infer<typeof delegateUnderSchema>;

/** C1. Armies grow larger in simultaneous play. */
export const FIELD_BATTLE_FROM = { turns: 5, simultaneous: 6 };

/** C4 */
const GROUND: Record<PlanetType, TerrainKind[]> = {
  capital: ['fortification'],
  mining: ['hills', 'hills'],
  agricultural: ['forest', 'river'],
  energy: ['swamp', 'swamp'],
  shipyard: [],
};

/** C2: the most units in a muster, and the points that each brings. */
const MUSTER = { units: 15, points: 2 };

/** C7: a small attack cannot otherwise outlast the defender's first volley, so a muster of `upTo` units has more points. */
const ATTACKERS_EDGE = { points: 2, upTo: 7 };

/** C7: the attacker's further points for each unit, where the ground has such a piece. */
const ASSAULT = { fortification: 1.25, forest: 1, hills: 0.25 };

/** C3, as C7 tunes it. Plain Bless is worth next to nothing, and Firestorm on a whole army decides the battle. */
const SHIPS_FIRE: Spellbook = {
  ...SPELLS,
  bless: { ...SPELLS.bless, target: 'friends', attackBonus: 2 },
  firestorm: { ...SPELLS.firestorm, most: 3 },
};

const COLUMNS = 5;

const share = z.number().min(0).max(1);
const fieldBattleFrom = z.int().min(1).max(MAX_TROOPS);

export const optionsSchema = galaxy.optionsSchema.extend({
  fieldBattleFrom: fieldBattleFrom
    .optional()
    .describe(
      'C1: the troops that both sides need for a field battle. If left out, 5 in turns and 6 in simultaneous play',
    ),
  shooterShare: share.default(0.5).describe('C2: the share of a muster, rounded up, that may be foot with missiles'),
  delegateUnder: delegateUnderSchema.default(0).describe("C5: the humans' standing order to their generals"),
});
export type Options = z.infer<typeof optionsSchema>;

const box: z.ZodType<typeof BOX> = boxSchema;
const points = z.int().min(0).max(100);
const edge = z.strictObject({ points, upTo: z.int().min(0).max(100) });
const assault = z.partialRecord(z.enum(TERRAIN_KINDS), z.number().min(0).max(100));
const pieces = z.array(z.enum(TERRAIN_KINDS)).max(10);

const fieldRulesSchema = z.strictObject({
  from: fieldBattleFrom,
  muster: z.strictObject({ units: z.int().min(1).max(100), points, edge, assault, shooters: share }),
  columns: z.int().min(MIN_COLUMNS).max(MAX_COLUMNS),
  ground: z.strictObject({ capital: pieces, mining: pieces, agricultural: pieces, energy: pieces, shipyard: pieces }),
  box,
  /** What each seat starts with. */
  delegateUnder: z.array(delegateUnderSchema),
});
export type FieldRules = z.infer<typeof fieldRulesSchema>;

/** C1 */
export const isFieldBattle = (attack: Force, defence: Force, rules: Pick<FieldRules, 'from'>): boolean =>
  attack.troops >= rules.from && defence.troops >= rules.from;

export const rulesSchema = z.strictObject({ galaxy: galaxy.rulesSchema, field: fieldRulesSchema });
export type Rules = z.infer<typeof rulesSchema>;

/** What sets one field battle apart from another. */
export type Forces = Required<Pick<BattleRules, 'armies' | 'support' | 'terrainToPlace'>>;

export function battleRules({ columns, box }: FieldRules, forces: Forces): BattleRules {
  return { scenario: null, columns, stackLimit: null, terrain: [], ...box, ...forces };
}

export function resolve(
  { fieldBattleFrom, shooterShare, delegateUnder, ...options }: Options,
  seats: readonly SeatSpec[],
): Result<Rules> {
  const war = galaxy.resolve(options, seats);
  if (!war.ok) return war;
  const field: FieldRules = {
    from: fieldBattleFrom ?? FIELD_BATTLE_FROM[options.style],
    muster: { ...MUSTER, edge: ATTACKERS_EDGE, assault: ASSAULT, shooters: shooterShare },
    columns: COLUMNS,
    ground: GROUND,
    box: { ...BOX, spells: SHIPS_FIRE },
    // A bot is its own general.
    delegateUnder: seats.map(({ kind }) => (kind === 'bot' ? 'always' : delegateUnder)),
  };
  return accepted({ galaxy: war.value, field });
}
