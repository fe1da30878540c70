import { costOf, isSameMuster, SHOOTERS, type Levy, type Muster, type MusterKind } from '../../games/campaign/index.ts';

/** A way to spend a levy: as many shooters as are allowed, militia for the rest, and the points left on `core`. */
interface OrderOfBattle {
  shooters: MusterKind;
  /** Bought in turn. The first is what the order is known by. */
  core: MusterKind[];
}

const ORDERS_OF_BATTLE = {
  line: { shooters: 'archers', core: ['infantry'] },
  hedgehog: { shooters: 'archers', core: ['pikemen'] },
  heavy: { shooters: 'archers', core: ['eliteInfantry'] },
  mobile: { shooters: 'archers', core: ['cavalry'] },
  combined: { shooters: 'archers', core: ['cavalry', 'eliteInfantry'] },
  armoured: { shooters: 'archers', core: ['knights'] },
  siege: { shooters: 'archers', core: ['artillerists', 'cavalry'] },
  skirmish: { shooters: 'scouts', core: ['cavalry'] },
  vanguard: { shooters: 'scouts', core: ['eliteInfantry', 'cavalry'] },
  spearhead: { shooters: 'scouts', core: ['knights'] },
  raid: { shooters: 'irregulars', core: ['cavalry'] },
  storm: { shooters: 'irregulars', core: ['eliteInfantry'] },
} satisfies Record<string, OrderOfBattle>;

export type OrderName = keyof typeof ORDERS_OF_BATTLE;
export const ORDER_NAMES = Object.keys(ORDERS_OF_BATTLE) as OrderName[];

/** What the points that the core leaves over are spent on. */
const CHANGE: readonly MusterKind[] = ['eliteInfantry', 'infantry', 'archers'];

export function musterOf(name: OrderName, levy: Levy): Muster {
  const { shooters, core } = ORDERS_OF_BATTLE[name];
  const affordable = Math.min(levy.shooters, Math.floor(levy.points / costOf(shooters)));
  const units: Partial<Record<MusterKind, number>> = { [shooters]: affordable, levies: levy.units - affordable };
  let points = levy.points - affordable * costOf(shooters);

  const buy = (kind: MusterKind): boolean => {
    const replaced = SHOOTERS.includes(kind) ? shooters : 'levies';
    const price = costOf(kind) - costOf(replaced);
    if (!units[replaced] || price <= 0 || price > points) return false;
    units[replaced]--;
    units[kind] = (units[kind] ?? 0) + 1;
    points -= price;
    return true;
  };
  for (const kinds of [core, CHANGE]) while (kinds.filter(buy).length > 0);
  return Object.fromEntries(Object.entries(units).filter(([, count]) => count > 0));
}

/** The orders that the levy can pay for, each a different muster; or the first, if it can pay for none. */
export function ordersFor(levy: Levy): OrderName[] {
  const musters = ORDER_NAMES.map((name) => musterOf(name, levy));
  const open = ORDER_NAMES.filter(
    (name, index) =>
      ORDERS_OF_BATTLE[name].core[0]! in musters[index]! &&
      musters.findIndex((other) => isSameMuster(other, musters[index]!)) === index,
  );
  return open.length > 0 ? open : ORDER_NAMES.slice(0, 1);
}
