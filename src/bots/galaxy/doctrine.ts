/** The figures by which a planning bot plays. Worth is counted in credits a turn. */
export interface Doctrine {
  /** The least chance of conquest at which it attacks, and the chance beyond which it sends no more. */
  attackFrom: number;
  attackUpTo: number;
  surgeFrom: number;
  /** It retreats when its chance to hold is under this. */
  retreatBelow: number;
  /** The part of its income that it lets upkeep take. */
  upkeepShare: number;
  /** The most ships that it wants for each planet held. */
  shipsPerPlanet: number;
  /** The most that it pays for a troop. */
  recruitUpTo: number;
  /** The most lanes over which it pays for a transfer. */
  transferUpTo: number;
  capitalWorth: number;
  /** How much of a sector's bonus counts toward a planet that helps to complete it, or to break an enemy's. */
  sectorWeight: number;
  /** Added to a planet for each enemy troop on it. */
  killWorth: number;
  /** How far its sense of worth strays, as a part of that worth. It keeps equal bots from circling for ever. */
  whim: number;
  /** The chance that it overlooks a planet's troops when it moves. */
  idleness: number;
}

export const NORMAL: Doctrine = {
  attackFrom: 0.35,
  attackUpTo: 0.85,
  surgeFrom: 0.4,
  retreatBelow: 0.15,
  upkeepShare: 0.9,
  shipsPerPlanet: 1,
  recruitUpTo: 11_500,
  transferUpTo: 5,
  capitalWorth: 8000,
  sectorWeight: 1,
  killWorth: 1000,
  whim: 0.2,
  idleness: 0,
};

export const EASY: Doctrine = {
  attackFrom: 0.5,
  attackUpTo: 0.95,
  surgeFrom: 0.8,
  retreatBelow: 0.1,
  upkeepShare: 0.6,
  shipsPerPlanet: 0.4,
  recruitUpTo: 7_500,
  transferUpTo: 2,
  capitalWorth: 0,
  sectorWeight: 0,
  killWorth: 0,
  whim: 0.9,
  idleness: 0.1,
};
