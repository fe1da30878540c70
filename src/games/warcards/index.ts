/** What pages, bots and commands use of War Cards. */
export type { ActionOf, BattleAction } from './actions.ts';
export * from './battle.ts';
export * from './card.ts';
export { canBeCharged } from './charge.ts';
export type * from './choices.ts';
export { ARMIES, ARMY_IDS, DEFAULT_ARMY, type ArmyId } from './content/armies.ts';
export { columnFor, DECK, RESULTS, rowFor, WIDEST_DIFFERENCE, type AttackResult, type Deck } from './content/deck.ts';
export { SCENARIO_IDS, SCENARIOS, type Scenario, type ScenarioId } from './content/scenarios.ts';
export { READY, SPELLS, type Spellbook } from './content/spells.ts';
export * from './spell.ts';
export * from './hero.ts';
export { awaitsFate, heroFateOf } from './fate.ts';
export {
  CASTLE,
  castleCover,
  fullBonusOf,
  ruinsBonusOf,
  isSheltered,
  isWalled,
  MAX_CASTLE,
  standingWalls,
  stands,
  strengthOf as wallStrength,
  wallArea,
  wallBonus,
  type Castle,
} from './castle.ts';
export { shotAt, WALL_HITS, type Shot } from './bombardment.ts';
export { MAX_NAME } from './name.ts';
export { TERRAIN, TERRAIN_KINDS, type Feature, type TerrainEffects, type TerrainKind } from './content/terrain.ts';
export { CATALOGUE, nameOf, SOURCES, upkeepOf, type UnitKind } from './content/units.ts';
export type * from './events.ts';
export * from './field.ts';
export { warCards, type WarCards } from './game.ts';
export { groundOf, type Plot } from './ground.ts';
export { castsThatFit, MAX_UNDER_SPELLS, unitsUnder } from './magic.ts';
export { checkShooter } from './missiles.ts';
export { ruleIgnoring, type Means, type Modifier } from './modifiers.ts';
export { attackOdds, type Chances } from './card-odds.ts';
export {
  forecast,
  forecastAttack,
  forecastCast,
  forecastShot,
  moraleChance,
  terrorChance,
  type Forecast,
} from './odds.ts';
export { armyOf, resolveOptions, type Options } from './options.ts';
export { ROUND_STEPS } from './order-of-play.ts';
export { castsOf, MAX_UNITS, muster, spellsAmong, type Roster, type RosterLine } from './roster.ts';
export type { BattleView } from './view.ts';
export { afterAction, isLost, numberOf, type Report, type TurningPoint, type UnitReport } from './report.ts';
export { captivesOf, perilOf } from './ending.ts';
