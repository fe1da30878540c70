import type { SpellName } from '../card.ts';
import type { Roster, RosterLine } from '../roster.ts';

const some = (count: number, name: string): RosterLine => ({ name, count });
const caster = (name: string, ...spells: SpellName[]): RosterLine => ({ name, spells });

export const DEFAULT_ARMY = 'royalHost';

/** The first eight are worth about the same, for any pairing. The rest belong to scenarios. */
export const ARMIES = {
  royalHost: {
    name: 'Royal host',
    units: [
      some(2, 'Knights'),
      some(1, 'Cavalry'),
      caster('Elite infantry', 'bless', 'ward', 'bolt'),
      some(3, 'Infantry'),
      some(2, 'Pikemen'),
      some(3, 'Archers'),
    ],
  },
  horseLords: {
    name: 'Horse lords',
    units: [some(2, 'Knights'), some(5, 'Cavalry'), some(2, 'Scouts')],
  },
  dwarfHold: {
    name: 'Dwarf hold',
    units: [
      caster('Dwarf guards', 'ward', 'mend'),
      some(2, 'Dwarf guards'),
      some(3, 'Dwarf crossbows'),
      some(1, 'Artillerists'),
      some(2, 'Pikemen'),
    ],
  },
  elfWardens: {
    name: 'Elf wardens',
    units: [
      caster('Elf archers', 'slumber', 'slumber', 'bolt', 'mend'),
      some(2, 'Elf archers'),
      some(2, 'Elf riders'),
      some(2, 'Scouts'),
      some(4, 'Pikemen'),
    ],
  },
  goblinHorde: {
    name: 'Goblin horde',
    units: [
      some(2, 'Trolls'),
      some(4, 'Wolf riders'),
      caster('Goblin raiders', 'firestorm', 'terror'),
      some(7, 'Goblin raiders'),
      some(4, 'Irregulars'),
    ],
  },
  restlessDead: {
    name: 'Restless dead',
    units: [
      caster('Barrow knights', 'terror', 'terror', 'bolt', 'mend'),
      some(2, 'Barrow knights'),
      some(10, 'Skeletons'),
    ],
  },
  freeCompany: {
    name: 'Free company',
    units: [
      some(3, 'Free lances'),
      some(4, 'Sellswords'),
      some(2, 'Pikemen'),
      some(2, 'Archers'),
      some(1, 'Artillerists'),
    ],
  },
  peasantRising: {
    name: 'Peasant rising',
    units: [
      caster('Infantry', 'bless', 'bless', 'mend'),
      some(2, 'Infantry'),
      some(4, 'Pikemen'),
      some(4, 'Archers'),
      some(6, 'Irregulars'),
      some(6, 'Levies'),
    ],
  },
  borderPatrol: {
    name: 'Border patrol',
    units: [some(1, 'Cavalry'), some(2, 'Infantry'), some(1, 'Pikemen'), some(2, 'Archers')],
  },
  raidingParty: {
    name: 'Raiding party',
    units: [some(1, 'Trolls'), some(2, 'Wolf riders'), some(1, 'Sellswords'), some(2, 'Irregulars')],
  },
  siegeHost: {
    name: 'Siege host',
    units: [
      some(3, 'Knights'),
      some(2, 'Cavalry'),
      caster('Elite infantry', 'firestorm', 'bolt', 'bless', 'ward'),
      some(3, 'Elite infantry'),
      some(8, 'Infantry'),
      some(3, 'Pikemen'),
      some(5, 'Archers'),
      some(3, 'Artillerists'),
      some(2, 'Scouts'),
    ],
  },
  garrison: {
    name: 'Garrison',
    units: [
      some(2, 'Knights'),
      caster('Elite infantry', 'firestorm', 'slumber', 'ward', 'mend'),
      some(1, 'Elite infantry'),
      some(5, 'Infantry'),
      some(4, 'Pikemen'),
      some(6, 'Archers'),
      some(1, 'Artillerists'),
      some(4, 'Irregulars'),
      some(6, 'Levies'),
    ],
  },
} satisfies Record<string, Roster>;

export type ArmyId = keyof typeof ARMIES;
export const ARMY_IDS = Object.keys(ARMIES) as ArmyId[];
