import { expect, test } from 'vitest';
import { replay } from '../../../core/journal.ts';
import { valueOf } from '../../../core/testing/sitting.ts';
import { warJournal, withoutLastStep } from './index.ts';

const FIELD = { columns: 5, stackLimit: null, terrain: [] };
const regent = { name: 'Ysolde', class: 'warrior', level: 10, commander: true };
const enlist = (realm, units, paid = false) => ({ type: 'enlist', realm, roster: { format: 2, units }, paid });
const plan = (home = []) => ({ type: 'plan', name: 'The ford', realms: [1, 0], home, field: FIELD });
/** Each unit's hits, or its fate if it is lost, with its hero's after a slash. */
const result = (...units) => ({
  type: 'result',
  way: 'bots',
  outcome: {
    ...{ winner: 1, reason: 'withdrawal', rounds: 4 },
    units: units.map((unit) =>
      typeof unit === 'number'
        ? { fate: 'fighting', hits: unit }
        : { fate: unit.split('/')[0], hits: 0, hero: unit.split('/')[1] },
    ),
  },
});
const season = (disband = []) => ({ type: 'season', disband });

// The march has knights (0), infantry (1, 2) and the regent (3). The goblins have trolls (4) and raiders (5).
const OPENING = [
  { type: 'found', name: 'March', treasury: 5, income: 3 },
  enlist(0, [
    { name: 'Knights', hero: regent },
    { name: 'Infantry', count: 2, hits: 1 },
  ]),
  { type: 'found', name: 'Goblins', treasury: 0, income: 2 },
  enlist(1, [{ name: 'Trolls' }, { name: 'Goblin raiders' }]),
];
const after = (...moves) => valueOf(replay(warJournal, { opening: OPENING }, moves)).state;
const refusalOf = (...moves) => warJournal.play(after(...moves.slice(0, -1)), moves.at(-1)).refusal;
const hitsOf = ({ units }) => units.map(({ hits }) => hits);

test('W28: a result comes back to both sides, and only once', () => {
  const fought = [plan(), result(2, 'captured', 1, 'destroyed', 1)];
  expect(after(...fought).realms.map(hitsOf)).toEqual([[1, 1], [2]]);
  expect(refusalOf(...fought, fought[1]).code).toBe('noBattle');
  expect(refusalOf(plan(), result(0, 0)).code).toBe('notInThisWar');
});

test('W28: a realm has its income, pays its upkeep, and heals the units that did not fight', () => {
  const fought = [plan([2]), result('destroyed', 0, 2, 1), season()];
  expect(after(...fought).realms.map((realm) => [realm.treasury, hitsOf(realm)])).toEqual([
    [5 + 3 - 4, [2, 1, 0]],
    [2 - 1, [0]],
  ]);
  expect(hitsOf(after(...fought, season()).realms[0])).toEqual([1, 0, 0]);
});

test('W28: a realm that cannot pay must disband', () => {
  expect(refusalOf(season())).toMatchObject({ code: 'mustDisband', params: { realm: 'Goblins', count: 1 } });
  expect(after(season([5])).realms[1]).toMatchObject({ treasury: 0, units: [{ id: 4 }] });
});

test('W28: a muster adds to the army, within what the realm can pay and keep', () => {
  expect(after(enlist(0, [{ name: 'Archers' }], true)).realms[0]).toMatchObject({ treasury: 3, units: { length: 4 } });
  expect(refusalOf(enlist(0, [{ name: 'Knights' }], true))).toMatchObject({
    code: 'cannotPay',
    params: { cost: 6, treasury: 5 },
  });
  expect(refusalOf(enlist(0, [{ name: 'Levies', count: 5 }], true)).code).toBe('cannotKeep');
});

test('W25: a wounded hero misses one battle and then finds a new unit, and a captive waits for the game master', () => {
  const ridersIn = ({ next }) => next.rules.armies[1].cards.flatMap(({ hero, kind }) => (hero ? kind : []));
  const first = (fate) => [plan(), result(0, 0, `destroyed/${fate}`, 0, 0)];
  const second = [plan(), result(0, 0, 0, 0)];
  expect(ridersIn(after(...first('escaped'), plan()))).toEqual(['infantry']);
  expect(ridersIn(after(...first('wounded'), plan()))).toEqual([]);
  expect(ridersIn(after(...first('wounded'), ...second, plan()))).toEqual(['infantry']);
  expect(ridersIn(after(...first('captured'), ...second, plan()))).toEqual([]);
  const ransom = { type: 'hero', realm: 0, id: 3, hero: regent, casts: [], unit: 2, state: 'fit', note: 'Ransomed' };
  const freed = after(...first('captured'), ransom, plan());
  expect([ridersIn(freed), freed.chronicle.at(-1)]).toMatchObject([['infantry'], { state: 'fit', note: 'Ransomed' }]);
});

test('W24: a realm keeps one commander, and a hero takes his spells with him', () => {
  const war = after(
    enlist(0, [{ name: 'Archers', hero: { name: 'Corvin', class: 'wizard', level: 1, commander: true } }]),
    { type: 'disband', realm: 0, units: [6] },
    plan(),
  );
  expect(war.next.rules.armies[1].cards.map(({ hero, spells }) => [hero?.commander, spells])).toEqual([
    [true, []],
    [false, ['magicMissile']],
    [undefined, []],
  ]);
});

test('armies in the field cannot be changed, and a refused move changes nothing', () => {
  expect(refusalOf(plan(), { type: 'disband', realm: 0, units: [1] }).code).toBe('battleUnderWay');
  const war = after();
  const before = JSON.stringify(war);
  for (const move of [season(), enlist(0, [{ name: 'Knights' }], true), plan([4, 5]), OPENING[0]])
    expect(warJournal.play(war, move).ok).toBe(false);
  expect(JSON.stringify(war)).toBe(before);
});

test('undoing a result takes back its launch too, so that it does not come straight back', () => {
  const [launch, note] = [
    { type: 'launch', way: 'match', match: 'm' },
    { type: 'note', text: 'Rain' },
  ];
  const earlier = [plan(), launch, result(0, 0, 0, 0, 0)];
  expect(withoutLastStep([...earlier, plan(), launch, note, result(0, 0, 0, 0, 0)])).toEqual([
    ...earlier,
    plan(),
    note,
  ]);
  expect(withoutLastStep([plan(), launch, note])).toEqual([plan(), launch]);
});

const changeHero = (change) => ({
  type: 'hero',
  realm: 0,
  id: 3,
  hero: regent,
  casts: [],
  unit: 0,
  state: 'fit',
  note: '',
  ...change,
});

test('W24: a new commander takes over from a dead one, and not from a living one', () => {
  const heir = enlist(0, [{ name: 'Knights', hero: { ...regent, name: 'Heir' } }]);
  const inCommand = (...moves) =>
    after(...moves).realms[0].heroes.flatMap(({ hero }) => (hero.commander ? hero.name : []));
  expect([inCommand(heir), inCommand(changeHero({ state: 'dead' }), heir)]).toEqual([['Ysolde'], ['Heir']]);
});

test("W27: a spell that is changed on a hero changes for the realm's other casters", () => {
  const nova = (attack) => ({ name: 'Nova', target: 'area', attack });
  const war = after(enlist(0, [{ name: 'Archers', spells: [nova(3)] }]), changeHero({ casts: [nova(5)] }), plan());
  expect(war.next.rules.spells['own:Nova'].attack).toBe(5);
});
