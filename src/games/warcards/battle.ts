import { lifeOf, type Army, type Card, type Trait, type Weapon } from './card.ts';
import type { Castle } from './castle.ts';
import type { Deck } from './content/deck.ts';
import type { Spellbook } from './content/spells.ts';
import type { Feature, TerrainEffects, TerrainKind } from './content/terrain.ts';
import type { Area, Side } from './field.ts';
import type { HeroFate } from './hero.ts';
import type { Spell, SpellName } from './spell.ts';

/** All that a battle starts from. It never changes, so states and views share it. */
export interface Rules {
  readonly scenario: string | null;
  readonly columns: number;
  readonly stackLimit: number | null;
  readonly armies: readonly [Army, Army];
  /** Already on the field. */
  readonly terrain: readonly Feature[];
  /** For the defender to place (W3). */
  readonly terrainToPlace: readonly TerrainKind[];
  readonly castle?: Castle;
  readonly terrainEffects: Readonly<Record<TerrainKind, TerrainEffects>>;
  readonly spells: Spellbook;
  readonly deck: Deck;
  /** W20: how many War Cards of each icon the box holds. */
  readonly cardsPerIcon: number;
  /** W22: a battle ends after so many rounds in a row with no hit or loss. */
  readonly quietRounds: number;
  /** Casts that belong to a whole side. Any of its units can make one, and the side then casts once a round. */
  readonly support?: Support;
}

/** By side. Each entry is one cast. */
export type Support = readonly [readonly SpellName[], readonly SpellName[]];

/** A unit's place in `Battle.units`: the attacker's cards in order, then the defender's. */
export type UnitId = number;
export type Fate = 'fighting' | 'destroyed' | 'escaped' | 'captured';
export type Retreat = 'rout' | 'fallBack';

export interface Unit {
  readonly id: UnitId;
  readonly side: Side;
  readonly card: Card;
  /** Null before it is deployed (or while that is a secret), and once it has left the battle. */
  area: Area | null;
  fate: Fate;
  hits: number;
  engaged: boolean;
  routed: boolean;
  /** The casts that are left. */
  spells: readonly SpellName[];
  /** The spells that it was under last round, which bear on its move in this one. */
  wasUnder: readonly SpellName[];
  /** W25: as it was drawn. */
  heroFate: HeroFate | null;

  // The rest holds for this round only.
  beganEngaged: boolean;
  moved: boolean;
  /** Its move allows it a charge (W14). */
  charging: boolean;
  /** It entered or joined its engagement this round (W13). */
  joined: boolean;
  /** It has spent its one attack (W9). */
  attacked: boolean;
  under: readonly SpellName[];
  /** What it must do in the morale phase. */
  retreat: Retreat | null;
}

/** A unit that stands on the field or in its reserve. */
export type Placed = Unit & { area: Area };

export type StepName =
  | 'terrain'
  | 'deployment'
  | 'attackerMoves'
  | 'defenderMoves'
  | 'magic'
  | 'stationaryMissiles'
  | 'charges'
  | 'melee'
  | 'movingMissiles'
  | 'routs'
  | 'fallBacks'
  | 'moraleTests'
  | 'ending';

/** Each decision is answered by the action of the same name. */
export type DecisionName =
  | 'placeTerrain'
  | 'deploy'
  | 'move'
  | 'meet'
  | 'cast'
  | 'bombard'
  | 'attack'
  | 'friendlyFire'
  | 'retreat'
  | 'stand'
  | 'pursue'
  | 'sacrifice';

export interface Pending {
  readonly decision: DecisionName;
  /** Null while both sides deploy. */
  readonly side: Side | null;
}

/** Standing orders: what a commander leaves to a bot. `targets` includes the minor choices. */
export const DELEGATIONS = ['nothing', 'minor', 'targets'] as const;
export type Delegation = (typeof DELEGATIONS)[number];

export interface Placement {
  readonly unit: UnitId;
  readonly to: Area;
}

export interface Attack {
  readonly unit: UnitId;
  readonly target: UnitId;
  readonly weapon: Weapon;
  /** W13: it is free, and leaves the unit its melee attack. */
  readonly lastShot: boolean;
  /** W12: the friends of whom one is attacked too. */
  readonly endangers: readonly UnitId[];
}

/** W12: the friend that a unit's shot also falls on. */
export interface Stray {
  readonly unit: UnitId;
  readonly friend: UnitId;
}

/** A spell that covers an area names any one of the units that it falls on. */
export interface Cast {
  readonly unit: UnitId;
  readonly spell: SpellName;
  readonly target: UnitId;
}

/** Why a side leaves the field: by choice (W21), or because it must (W22, W26). */
export type WithdrawalReason = 'withdrawal' | 'allInReserve' | 'bothInReserve' | 'yieldedField' | 'siegeLifted';
export type EndReason = WithdrawalReason | 'annihilation' | 'surrender' | 'resignation' | 'stalemate' | 'agreement';

export interface Ending {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly reason: EndReason;
}

/** The state of a battle. A view has the same shape, so every function that reads one reads the other. */
export interface Battle {
  readonly rules: Rules;
  terrain: readonly Feature[];
  terrainToPlace: readonly TerrainKind[];
  readonly units: readonly Unit[];
  /** 0 until the armies are revealed. */
  round: number;
  step: StepName;
  pending: Pending | null;
  /** By side. A view shows only its own side's; the other reads false until the armies are revealed. */
  deployed: [boolean, boolean];
  /** By side. A view shows only its own side's; the other reads `nothing`. */
  orders: [Delegation, Delegation];
  /** The last round with a hit or a loss. */
  lastBlood: number;
  /** W24: the units with which commanders ride, if there are any. */
  readonly commanders?: readonly UnitId[];
  /** W26: in a castle, the hits on each column's section of wall. */
  walls?: readonly number[];
  /** What is left of `rules.support`. */
  support?: Support;

  // Declared in this step, and resolved together at its end.
  casts: readonly Cast[];
  attacks: readonly Attack[];
  strays: readonly Stray[];
  retreats: readonly Placement[];

  /** `kills` is how many of its fugitives the pursuit takes. */
  withdrawal: { readonly side: Side; readonly reason: WithdrawalReason; readonly kills: number } | null;
  ending: Ending | null;
}

export const has = (unit: Unit, trait: Trait): boolean => unit.card.traits.includes(trait);

export const isSpent = (unit: Unit): boolean => unit.hits >= lifeOf(unit.card);

/** A rout counts from the card that caused it. */
export const isRouted = (unit: Unit): boolean => unit.routed || unit.retreat === 'rout';

export const isPlaced = (unit: Unit): unit is Placed => unit.area !== null;

/** The side's units that are on the field or in its reserve. */
export const unitsOf = (battle: Battle, side: Side): Placed[] =>
  battle.units.filter((unit): unit is Placed => unit.side === side && unit.area !== null);

/** For an id that is known to name a unit in the battle. */
export const placed = (battle: Battle, id: UnitId): Placed => battle.units[id] as Placed;

/** W1: the value that the card shows now, or undefined for none. */
export const valueOf = (unit: Unit, weapon: Weapon): number | undefined => unit.card[weapon][unit.hits];

/** The casts that a unit could make: its caster's, and its side's support. */
export const spellsOf = ({ support }: Battle, unit: Unit): readonly SpellName[] =>
  support ? [...unit.spells, ...support[unit.side]] : unit.spells;

export const spellIn = ({ rules }: Pick<Battle, 'rules'>, name: SpellName): Spell => rules.spells[name]!;

/** Whether any of the spells leaves a unit in the state. */
export const causes = (battle: Battle, spells: readonly SpellName[], state: Spell['state']): boolean =>
  spells.length > 0 && spells.some((name) => spellIn(battle, name).state === state);

export const idsOf = (units: readonly Unit[]): UnitId[] => units.map((unit) => unit.id);
