import type { Seat } from '../../core/seat.ts';
import type { Board } from '../../games/galaxy/state.ts';
import type { Doctrine } from './doctrine.ts';

/** Leanings that change how a bot plays, and hardly how well. */
const STYLES = {
  /** Hunts troops, and takes long chances. */
  raider: (base: Doctrine) => ({
    killWorth: base.killWorth + 4000,
    surgeFrom: base.surgeFrom * 0.6,
    sectorWeight: base.sectorWeight / 3,
  }),
  /** Spends on its fleet, and keeps it together. */
  admiral: (base: Doctrine) => ({
    shipsPerPlanet: base.shipsPerPlanet * 2,
    upkeepShare: base.upkeepShare * 1.25,
    escort: base.escort + 1,
  }),
  /** Goes for capitals and whole sectors. */
  governor: (base: Doctrine) => ({ capitalWorth: base.capitalWorth + 8000, sectorWeight: base.sectorWeight * 1.4 }),
};

export const stylesOf = (base: Doctrine): Doctrine[] =>
  Object.values(STYLES).map((lean) => ({ ...base, ...lean(base) }));

/** A bot remembers nothing, so its style comes from what stays fixed through a match. */
export const styleFor = (styles: readonly Doctrine[], board: Board, seat: Seat): Doctrine =>
  styles[(seat + board.order[0]!) % styles.length]!;
