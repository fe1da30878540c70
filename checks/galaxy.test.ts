import { expect, test } from 'vitest';
import { fleetFrom } from '../src/games/galaxy/fleet.ts';
import { ledgerOf } from '../src/games/galaxy/ledger.ts';
import { KNOWN_GALAXY } from '../src/games/galaxy/map.ts';
import { conquestChance } from '../src/games/galaxy/odds.ts';
import { optionsSchema } from '../src/games/galaxy/rules.ts';
import { read, rowsOf } from './cases.ts';

const force = (troops, ships = '') => ({ troops: +troops, ships: fleetFrom(ships.split(',').filter(Boolean)) });

test.each(rowsOf('classic-odds'))('classic dice, $attack against $defend', ({ attack, defend, conquest }) => {
  const chance = conquestChance(force(attack), force(defend), optionsSchema.parse({ dice: 'classic' }));
  expect(chance).toBeCloseTo(+conquest, 3);
});

test.each(rowsOf('galaxy-odds'))('$attack $attack_ships against $defend $defend_ships, $dice, $ties', (row) => {
  const rules = optionsSchema.parse({ dice: row.dice, ties: row.ties });
  const chance = conquestChance(force(row.attack, row.attack_ships), force(row.defend, row.defend_ships), rules);
  expect(chance).toBeCloseTo(+row.conquest, 6);
});

test.each(rowsOf('galaxy-ledger'))('the ledger of $troops troops and $ships ships', (row) => {
  const figures = Object.entries(row).map(([name, value]) => [name, +value]);
  const expected = figures.filter(([name]) => name.startsWith('out_')).map(([name, value]) => [name.slice(4), value]);
  expect(ledgerOf(Object.fromEntries(figures), +row.credits, optionsSchema.parse({}))).toEqual(
    Object.fromEntries(expected),
  );
});

// The other planets' types, and the bonuses, are rulings that have been tuned by simulation.
test('the board has the sectors, planets, capitals and shipyards of G1', () => {
  const rows = read('rules/galaxy.md').match(/^\| [1-6] \|.*/gm);
  const expected = rows.map((line) => {
    const [sector, , ...byType] = line
      .split('|')
      .slice(2)
      .map((cell) => cell.trim());
    const names = byType.flatMap((cell) => cell.split(', ')).filter(Boolean);
    return { sector: sector.replace(/ \(.*/, ''), names, capital: byType[0], shipyard: byType[3] };
  });
  const found = KNOWN_GALAXY.sectors.map(({ name: sector }) => {
    const planets = KNOWN_GALAXY.planets.filter((planet) => planet.sector === sector);
    const named = (type) =>
      planets
        .filter((planet) => planet.type === type)
        .map(({ name }) => name)
        .join();
    return { sector, names: planets.map(({ name }) => name), capital: named('capital'), shipyard: named('shipyard') };
  });
  expect(found).toEqual(expected);
});
