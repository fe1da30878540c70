import { expect, test } from 'vitest';
import { muster } from '../../games/warcards/index.ts';
import { rosterOf } from '../army-export.ts';
import { rosterCsv } from './csv.ts';
import { read } from './testing/reading.ts';

const aldric = { name: 'Aldric', class: 'warrior', level: 10 };

test.each([
  ['Knights (Aldric, warrior 10)', aldric],
  ['2 Knights (led by Aldric, level 10 fighter, commander)', { ...aldric, commander: true }],
  ['Knights (Aldric, commander, warrior 10)', { ...aldric, commander: true }],
  ['Chevaliers (avec Jeanne de Bar, guerrière de niveau 10)', { ...aldric, name: 'Jeanne de Bar' }],
  ['Unidade;Herói\nCavaleiros;Aldric - guerreiro nível 10 (comandante)', { ...aldric, commander: true }],
])('%s has a hero', async (text, hero) => {
  const { cards, warnings } = await read(text);
  expect([cards.flatMap((card) => card.hero ?? []), warnings]).toEqual([[hero], []]);
});

test('a hero that cannot be read is kept as a note, with a warning', async () => {
  const { roster, warnings } = await read('Unit,Hero\nKnights,Aldric the Bold');
  expect([roster.units[0].notes, warnings]).toEqual([
    'Aldric the Bold',
    [expect.stringContaining('a name, a class and a level')],
  ]);
});

test('familiar spells are known by their plain names', async () => {
  const { cards } = await read(
    'Unit;Spells\nArchers;"Fireball x2, magic missile, Wall of Fire, hâte, relâmpago, sleep, fear, healing"',
  );
  expect(cards[0].spells.join(' ')).toBe(
    'fireball fireball magicMissile wallOfFire haste lightning sleep fear healing',
  );
});

test("heroes and a table's own spells come back from CSV and from their cards", async () => {
  const own = (name) => ({ name, target: 'area', most: 2, attack: 3, defenceBonus: -1 });
  const units = [
    { name: 'Knights', count: 2, hero: { name: 'Wizard, the 3rd', class: 'priest', level: 3, commander: true } },
    { name: 'Archers', hero: { ...aldric, name: 'The Commander', class: 'wizard' }, spells: [] },
    { name: 'Scouts', spells: ['web', own('Frost nova'), own('Frost nova'), own('a, "b" [c]')] },
  ];
  const { cards } = muster({ units }).value;
  expect((await read(Buffer.from(rosterCsv({ name: 'Host', units })))).cards).toEqual(cards);
  expect(muster(rosterOf('Host', cards)).value.cards).toEqual(cards);
});
