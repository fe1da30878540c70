export const SHIP_TYPES = ['fighter', 'corvette', 'destroyer'] as const;
export type ShipType = (typeof SHIP_TYPES)[number];

/** A count of each ship. Cards show the same three ships, so a hand is a fleet too. */
export type Fleet = Readonly<Record<ShipType, number>>;

export const NO_SHIPS: Fleet = { fighter: 0, corvette: 0, destroyer: 0 };

export function fleetOf(some?: Partial<Fleet>): Fleet {
  return some ? { fighter: some.fighter ?? 0, corvette: some.corvette ?? 0, destroyer: some.destroyer ?? 0 } : NO_SHIPS;
}

const ONE_SHIP = {
  fighter: fleetOf({ fighter: 1 }),
  corvette: fleetOf({ corvette: 1 }),
  destroyer: fleetOf({ destroyer: 1 }),
};

export const oneShip = (ship: ShipType): Fleet => ONE_SHIP[ship];

export const fleetFrom = (ships: readonly ShipType[]): Fleet => ships.map(oneShip).reduce(plus, NO_SHIPS);

export const sizeOf = (fleet: Fleet): number => fleet.fighter + fleet.corvette + fleet.destroyer;

export function plus(a: Fleet, b: Fleet): Fleet {
  if (b === NO_SHIPS) return a;
  if (a === NO_SHIPS) return b;
  return { fighter: a.fighter + b.fighter, corvette: a.corvette + b.corvette, destroyer: a.destroyer + b.destroyer };
}

export function minus(a: Fleet, b: Fleet): Fleet {
  if (b === NO_SHIPS) return a;
  return { fighter: a.fighter - b.fighter, corvette: a.corvette - b.corvette, destroyer: a.destroyer - b.destroyer };
}

/** The ships that are in both. */
export function overlap(a: Fleet, b: Fleet): Fleet {
  return {
    fighter: Math.min(a.fighter, b.fighter),
    corvette: Math.min(a.corvette, b.corvette),
    destroyer: Math.min(a.destroyer, b.destroyer),
  };
}

export function holds(fleet: Fleet, part: Fleet): boolean {
  return fleet.fighter >= part.fighter && fleet.corvette >= part.corvette && fleet.destroyer >= part.destroyer;
}

export interface Force {
  readonly troops: number;
  readonly ships: Fleet;
}

export const NO_FORCE: Force = { troops: 0, ships: NO_SHIPS };

export const troopsOnly = (troops: number): Force => ({ troops, ships: NO_SHIPS });

export function combined(forces: readonly Force[]): Force {
  let troops = 0;
  let ships = NO_SHIPS;
  for (const force of forces) {
    troops += force.troops;
    ships = plus(ships, force.ships);
  }
  return { troops, ships };
}

export const unitsIn = (force: Force): number => force.troops + sizeOf(force.ships);
