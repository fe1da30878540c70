import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARMIES, ARMY_IDS, armyOf, ICONS, resolveOptions, warCards } from '../games/warcards/index.ts';
import { reversal } from '../games/warcards/testing/reversal.ts';
import { englishOf, inEnglish } from '../i18n/english.ts';
import { rosterOf, survivorsOf, writeArmy } from './army-export.ts';
import { armyJsonSchema, checkArmy, MAX_ARMY_BYTES } from './army.ts';
import { readRoster } from './roster/read.ts';

const cardsOf = (...units) => checkArmy({ units }).value.army.cards;
const TROLL = { name: 'Cave troll', move: 1, defence: 3, melee: [5, 4, 3] };

test('a line names a catalogue unit in any case and spacing, with a count', () => {
  const cards = cardsOf({ name: ' elite  INFANTRY ', count: 2 }, { name: 'dwarf-guards' });
  expect(cards.map(({ kind, name }) => [kind, name])).toEqual([
    ['eliteInfantry', null],
    ['eliteInfantry', null],
    ['dwarfGuards', null],
  ]);
});

test('a unit takes from its base whatever it leaves out, and a custom one needs no base', () => {
  const guard = { name: 'Household guard', base: 'Knights', defence: 5, charge: [], spells: ['ward'], hits: 2 };
  expect(cardsOf(guard, { ...TROLL, traits: ['fearless'], cost: 7 })).toMatchObject([
    {
      kind: 'knights',
      name: 'Household guard',
      move: 2,
      defence: 5,
      charge: [],
      traits: ['mounted'],
      spells: ['ward'],
      hits: 2,
    },
    { kind: null, name: 'Cave troll', melee: [5, 4, 3], missile: [], traits: ['fearless'], cost: 7 },
  ]);
});

test('W1: large icons are spread evenly around those given, and morale icons follow the cycle', () => {
  const cards = cardsOf({ name: 'Archers', count: 4 }, { name: 'Levies', count: 2, icon: 'swords' });
  expect(ICONS.map((icon) => cards.filter((card) => card.icon === icon).length)).toEqual([2, 2, 2]);
  expect(cards.find(({ icon }) => icon === 'pennant').morale).toEqual(['pennant', 'swords']);
  expect(cardsOf({ name: 'Levies', icon: 'shield', morale: ['pennant'] })[0].morale).toEqual(['pennant']);
});

const text = JSON.stringify({ name: 'Cœur d’été', units: [{ name: 'Archers', count: 6 }] }, null, 2);
const utf16 = (string) => Buffer.from(string, 'utf16le');

test.each([
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 LE', utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 LE with no mark', utf16(text)],
  ['UTF-16 BE with no mark', utf16(text).swap16()],
  ['Windows-1252', Buffer.from(text.replace('œ', '\x9c').replace('’', '\x92'), 'latin1')],
])('a file saved as %s reads like a clean one', async (_, bytes) => {
  expect((await readRoster(bytes)).value).toEqual(checkArmy(JSON.parse(text)).value);
});

const army = (...units) => JSON.stringify({ units });

test.each(
  [
    ['', 'is empty'],
    ['{\n"units": [\n{"name": "Archers" "count": 2}]}', 'not valid JSON (line 3'],
    ['[]', 'not a Starbanner army'],
    [army(), 'units: '],
    [army({ name: 'Archers', cuont: 2 }), '"cuont"'],
    [army({ name: 'Archers', count: 2.5 }), 'units.0.count'],
    [army({ name: 'Archers', traits: ['flying'] }), '"mounted"'],
    [army({ name: 'Arch\x1b[2Jers' }), 'control character'],
    [army({ name: 'Archrs' }), 'No catalogue unit is called "Archrs"'],
    [army({ name: 'constructor' }), '"constructor"'],
    [army({ ...TROLL, base: 'Ogres' }), '"Ogres"'],
    [army({ ...TROLL, defence: undefined }), 'needs a "defence"'],
    [army({ ...TROLL, melee: [] }), 'needs melee, charge or missile'],
    [army({ name: 'Archers', hits: 2 }), '2 would have destroyed it'],
    [army({ name: 'Levies', count: 500 }, { name: 'Archers' }), '501 units, and the most is 500'],
    ['['.repeat(1000) + ']'.repeat(1000), 'nested more than'],
    [' '.repeat(MAX_ARMY_BYTES + 1), '5 MB at most'],
  ].map(([file, cause]) => ({ file, cause })),
)('a bad file is refused with: $cause', async ({ file, cause }) => {
  expect(inEnglish((await readRoster(Buffer.from(file))).faults[0], 'warcards')).toContain(cause);
});

test('likely slips are warnings, and ready-made armies have none', () => {
  const { warnings } = checkArmy({
    units: [
      { name: 'Archers', count: 2 },
      { ...TROLL, move: 0, missile: [1, 2] },
    ],
  }).value;
  expect(warnings.map(({ code, params }) => englishOf('warcards')(`warning.${code}`, params))).toEqual([
    expect.stringContaining('missile values of "Cave troll" rise'),
    expect.stringContaining('loses that attack at hit 2'),
    expect.stringContaining('has move 0'),
    expect.stringContaining('counts as 5'),
    expect.stringContaining('this one has 3'),
  ]);
  expect(ARMY_IDS.flatMap((id) => checkArmy(ARMIES[id]).value.warnings)).toEqual([]);
});

test('no bytes and no JSON make the reader throw', async () => {
  const line = fc.dictionary(
    fc.constantFrom('name', 'base', 'count', 'melee', 'move', 'defence', 'hits'),
    fc.oneof(fc.jsonValue(), fc.nat(4), fc.constant('Archers')),
  );
  const files = fc.oneof(
    fc.uint8Array(),
    fc.array(line).map((units) => Buffer.from(JSON.stringify({ units }))),
  );
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => typeof (await readRoster(bytes)).ok === 'boolean'),
    { seed: 1, numRuns: 500 },
  );
});

const throughFile = (roster) => checkArmy(JSON.parse(writeArmy(roster))).value.army;

test('an exported army reads back as the same cards', () => {
  const odd = cardsOf(
    { ...TROLL, name: 'The "Old" Ones', count: 2, icon: 'shield' },
    { name: 'Guard', base: 'Knights', traits: [] },
  );
  for (const cards of [odd, ...ARMY_IDS.map((id) => armyOf(id).value.cards)]) {
    expect(throughFile(rosterOf('Army', cards)).cards).toEqual(cards);
  }
});

test('the survivors keep their hits, and the lost are left out', () => {
  const { state } = reversal();
  const left = (side) => throughFile(survivorsOf(state, side)).cards.map(({ kind, hits }) => `${kind} ${hits}`);
  expect(left(0)).toEqual(['archers 0', 'infantry 1', 'infantry 0']);
  expect(left(1)).toEqual(['scouts 1']);
  state.units.at(-1).fate = 'captured';
  expect(survivorsOf(state, 1)).toBeNull();
});

test('W25: a hero who has escaped rides with the costliest survivor, with his spells, and a wounded one is left out', () => {
  const wizard = { name: 'Ysolde', class: 'wizard', level: 1 };
  const units = [{ name: 'Levies', hero: wizard }, { name: 'Infantry' }, { name: 'Knights' }];
  const battle = warCards.setup(resolveOptions({ armies: [{ format: 2, units }] }).value);
  const heroesAfter = (heroFate) => {
    Object.assign(battle.units[0], { fate: 'destroyed', heroFate });
    return throughFile(survivorsOf(battle, 0)).cards.flatMap(({ kind, hero, spells }) =>
      hero ? { kind, hero, spells } : [],
    );
  };
  expect(heroesAfter('escaped')).toEqual([{ kind: 'knights', hero: wizard, spells: ['magicMissile'] }]);
  expect(heroesAfter('wounded')).toEqual([]);
});

const inDocs = (file) => readFileSync(new URL(`../../docs/${file}`, import.meta.url), 'utf8');

test('the published schema is that of the reader', () => {
  expect(JSON.parse(inDocs('army.schema.json'))).toEqual(armyJsonSchema());
});

test('the example in the manual reads without a warning', async () => {
  const [, example] = /```json\n(.*?)```/s.exec(inDocs('formats.md').split('## Rosters')[1]);
  expect((await readRoster(example)).value.warnings).toEqual([]);
});
