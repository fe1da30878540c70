import type { TFunction } from 'i18next';
import { CREDITS_A_TROOP, HEAD_STARTS } from '../../../../games/galaxy/head-start.ts';
import { MAX_LATE_TRANSFERS, MAX_MARCHES, MAX_ON_TRACK, STALEMATE } from '../../../../games/galaxy/limits.ts';
import { KNOWN_GALAXY, type GalaxyMap } from '../../../../games/galaxy/map.ts';
import { MAX_CELLS } from '../../../../games/galaxy/odds.ts';
import { optionsSchema, type Figures } from '../../../../games/galaxy/rules.ts';
import { dominionMark } from '../../../../games/galaxy/standings.ts';
import { counted } from '../../../features/rulebook/counted.ts';

export type Ruleset = Figures & { map: GalaxyMap };

const { standingOrders, ...defaults } = optionsSchema.parse({});

export const STANDARD: Ruleset = { ...defaults, map: KNOWN_GALAXY };

/** What a text may quote: any figure of the ruleset by its own path, and those that need a noun by these names. */
export function figuresOf(t: TFunction, rules: Ruleset) {
  const { map, start, reinforcements, recruits, food, maintenance, fuel, ships, cards } = rules;
  return {
    // The number formatter would take `style` for its own option, even if it were undefined.
    ...Object.fromEntries(Object.entries(rules).filter(([name]) => name !== 'style')),
    stalemate: STALEMATE,
    headStartCredits: CREDITS_A_TROOP,
    headStarts: Object.entries(HEAD_STARTS)
      .map(([table, troops]) => t('galaxy-rules:headStartOf', { table, troops: troops.join(', ') }))
      .join('; '),
    limits: { track: MAX_ON_TRACK, marches: MAX_MARCHES, transfers: MAX_LATE_TRANSFERS, exactOdds: MAX_CELLS },
    retreatBelow: standingOrders.mode === 'retreat' ? standingOrders.below : 0,
    ...counted(t, 'galaxy-rules', {
      sectors: { mapSectors: map.sectors.length },
      planets: {
        mapPlanets: map.planets.length,
        dominionMark: dominionMark(map),
        planetsPerTroop: reinforcements.planetsPerTroop,
      },
      credits: { startCredits: start.credits },
      troops: {
        startTroops: start.troops,
        leastTroops: reinforcements.minimum,
        recruitsPerTurn: recruits.perTurn,
        fedTroops: food.perPlanet,
        foodGroup: food.groupSize,
        fighterSetTroops: cards.fighter,
      },
      ships: {
        maintainedShips: maintenance.perPlanet,
        maintenanceGroup: maintenance.groupSize,
        fuelledShips: fuel.perPlanet,
        fuelGroup: fuel.groupSize,
      },
      turns: {
        fighterTurns: ships.fighter.delay,
        corvetteTurns: ships.corvette.delay,
        destroyerTurns: ships.destroyer.delay,
      },
      points: { fighterPoints: ships.fighter.buildPoints, minePoints: rules.buildPointsPerMine },
      surges: { surges: rules.surgesPerTurn },
      cards: { cardsOfEach: cards.ofEach },
      rounds: { lastRound: rules.roundLimit ?? 0 },
    }),
  };
}

/** The options in force, as keys of `chosen`, by the rule that offers them. */
export const chosenIn = ({ style, dice, ties, victory, roundLimit }: Ruleset) => ({
  G4: [style],
  G19: [dice, ties],
  G27: roundLimit === null ? [victory] : [victory, 'roundLimit'],
});
