import { parse } from 'node:path';
import { Command } from 'commander';
import type { ArmyFile } from '../formats/army.ts';
import type { ArmyId, Roster } from '../games/warcards/index.ts';
import { readBytes } from './files.ts';
import { columns, examples, Failure, jsonOption, note, orFail, print } from './output.ts';

interface NamedArmy extends Pick<ArmyFile, 'army'> {
  /** As the `armies` option takes it. */
  option: ArmyId | Roster;
  warnings: string[];
}

/** A ready-made army by its id, or else an army file. Warnings go to standard error. */
export async function loadArmy(typed: string): Promise<NamedArmy> {
  const [{ ARMY_IDS, armyOf }, { MAX_ARMY_BYTES, readArmy }, { englishOf }] = await Promise.all([
    import('../games/warcards/index.ts'),
    import('../formats/army.ts'),
    import('../i18n/english.ts'),
  ]);
  const id = ARMY_IDS.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (id) return { option: id, army: await orFail(armyOf(id)), warnings: [] };

  const bytes = await readBytes(typed, MAX_ARMY_BYTES).catch((error: Error) => {
    throw /[./\\]/.test(typed)
      ? error
      : new Failure(`${error.message} The ready-made armies are ${ARMY_IDS.join(', ')}.`);
  });
  const file = await orFail(readArmy(bytes, parse(typed).name), 'warcards').catch((error: Error) => {
    throw new Failure(`${typed}: ${error.message}`);
  });
  const warnings = file.warnings.map(({ code, params }) => englishOf('warcards')(`warning.${code}`, params));
  for (const warning of warnings) note(`warning: ${typed}: ${warning}`);
  return { option: file.roster, army: file.army, warnings };
}

async function check(file: string, flags: { json?: boolean }): Promise<void> {
  const { nameOf, pointsOf } = await import('../games/warcards/index.ts');
  const { army, warnings } = await loadArmy(file);
  // Cards that differ only in their icons are listed together.
  const kinds = new Map<string, ReturnType<typeof lineOf>>();
  const lineOf = (card: (typeof army.cards)[number]) => {
    const { move, defence, melee, charge, missile, morale, cost, traits, spells, hits } = card;
    return {
      name: nameOf(card),
      count: 0,
      move,
      defence,
      melee,
      charge,
      missile,
      morale: morale.length,
      cost,
      traits,
      spells,
      hits,
    };
  };
  for (const line of army.cards.map(lineOf)) {
    const key = JSON.stringify(line);
    kinds.set(key, { ...line, count: (kinds.get(key)?.count ?? 0) + 1 });
  }
  const result = {
    name: army.name,
    size: army.cards.length,
    points: pointsOf(army.cards),
    warnings,
    units: [...kinds.values()],
  };

  print(flags, result, () => {
    const rows = result.units.map((unit) => [
      unit.count,
      unit.name,
      unit.move,
      unit.defence,
      ...[unit.melee, unit.charge, unit.missile].map((values) => values.join('/') || '-'),
      unit.cost,
      [...unit.traits, ...unit.spells, ...(unit.hits > 0 ? [`hits taken: ${unit.hits}`] : [])].join(', '),
    ]);
    const header = ['', 'Unit', 'Move', 'Defence', 'Melee', 'Charge', 'Missile', 'Cost', ''];
    return `${result.name}: ${result.size} unit${result.size === 1 ? '' : 's'}, ${result.points} points\n\n${columns([header, ...rows])}`;
  });
}

export const army = new Command('army').description('work with War Cards army files');

army
  .command('check')
  .description('read an army, and list its units and anything that looks wrong')
  .argument('<file>', 'an army file, or the id of a ready-made army')
  .addOption(jsonOption())
  .addHelpText('after', examples('army check north.json', 'army check royalHost'))
  .action(check);

army
  .command('schema')
  .description('print the JSON Schema of an army file')
  .addOption(jsonOption())
  .action(async (flags: { json?: boolean }) => {
    const schema = (await import('../formats/army.ts')).armyJsonSchema();
    print(flags, schema, () => JSON.stringify(schema, null, 2));
  });
