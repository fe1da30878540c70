import { createContext } from 'react';
import archers from 'virtual:icon/archer';
import sellswords from 'virtual:icon/barbute';
import elfArchers from 'virtual:icon/bowman';
import artillerists from 'virtual:icon/catapult';
import cavalry from 'virtual:icon/cavalry';
import freeLances from 'virtual:icon/cloaked-figure-on-horseback';
import dwarfCrossbows from 'virtual:icon/crossbow';
import barrowKnights from 'virtual:icon/crowned-skull';
import skeletons from 'virtual:icon/death-skull';
import elfRiders from 'virtual:icon/deer';
import dwarfGuards from 'virtual:icon/dwarf-face';
import levies from 'virtual:icon/farmer';
import goblinRaiders from 'virtual:icon/goblin-head';
import irregulars from 'virtual:icon/hooded-figure';
import knights from 'virtual:icon/mounted-knight';
import pikemen from 'virtual:icon/spears';
import scouts from 'virtual:icon/spyglass';
import infantry from 'virtual:icon/swordman';
import custom from 'virtual:icon/swords-emblem';
import trolls from 'virtual:icon/troll';
import eliteInfantry from 'virtual:icon/visored-helm';
import wolfRiders from 'virtual:icon/wolf-head';
import type { Card } from '../../../games/warcards/index.ts';

const BY_KIND: Record<string, string> = {
  ...{ archers, artillerists, cavalry, infantry, eliteInfantry, irregulars, knights, levies, pikemen, scouts },
  ...{ dwarfGuards, dwarfCrossbows, elfArchers, elfRiders, goblinRaiders, wolfRiders, trolls, skeletons },
  ...{ barrowKnights, freeLances, sellswords },
};

function byRole({ traits, missile, melee }: Card): string {
  if (traits.includes('mounted')) return cavalry;
  if (traits.includes('pikes')) return pikemen;
  if (traits.includes('siege')) return artillerists;
  return (missile[0] ?? 0) > (melee[0] ?? 0) ? archers : custom;
}

/** Gives a card its picture, as a path on a square of 512. */
export const Emblems = createContext((card: Card): string => BY_KIND[card.kind ?? ''] ?? byRole(card));
