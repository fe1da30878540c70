import { expect, test } from 'vitest';
import { resolveOptions, standingWalls } from './index.ts';
import { field } from './testing/field.ts';

const bombard = (battle, wall, ...results) =>
  battle
    .draws(...results)
    .until('bombard', 0)
    .act(0, { type: 'bombard', shots: [{ unit: battle.id('Artillerists'), wall }] });

test.each([
  [1, 4],
  [3, 4],
  [4, 5],
  [7, 6],
  [10, 7],
])(
  'W26: behind the walls of a level %i castle, infantry have defence %i, except against artillery',
  (castle, defence) => {
    const battle = field('. . .\n. Archers+Artillerists .\n. infantry .', { castle }).shoot({
      Archers: 'infantry',
      Artillerists: 'infantry',
    });
    expect(battle.attacks).toEqual([`Archers missile infantry 4-${defence}`, 'Artillerists missile infantry 5-3']);
  },
);

test('W26: only foot can assault a wall, nobody charges it, and the garrison rides out freely', () => {
  const siege = () =>
    field('. . .\n. Knights+Elephants .\n. cavalry .', {
      castle: 2,
      units: { Elephants: { move: 2, defence: 3, melee: [3], charge: [5] } },
    });
  expect(siege().reach('Knights')).not.toContain('b3');
  expect(() => siege().move({ Knights: 'b3' })).toThrow('W26 onlyFootAssaults');
  expect(() => siege().move({ Elephants: 'b3' }).charge({ Elephants: 'cavalry' })).toThrow('not asked');
  expect(siege().reach('cavalry')).toContain('b2');
});

test('W26: the garrison ignores a fall back, and those who assault it do not', () => {
  const battle = field('. . .\n. . .\n. Infantry*+infantry* .', { castle: 1 }).draws('fallBack', 'fallBack');
  battle.melee({ Infantry: 'infantry' }).melee({ infantry: 'Infantry' }).playRound();
  expect([battle.at('Infantry') === 'b3', battle.at('infantry')]).toEqual([false, 'b3']);
});

test('W26: the gate falls sooner than a wall, and a breach lets horse in and weakens the other walls', () => {
  const siege = () => field('Artillerists . .\nArchers Knights .\ninfantry . .', { castle: 5 });
  const [gate, wall] = [1, 2].map((section) =>
    bombard(bombard(siege(), section, 'destroyed').nextRound(), section, 'hit').nextRound(),
  );
  expect([standingWalls(gate.state), standingWalls(wall.state)]).toEqual([
    [0, 2],
    [0, 1, 2],
  ]);
  expect(gate.reach('Knights')).toContain('b3');
  expect([gate, wall].map((battle) => battle.shoot({ Archers: 'infantry' }).attacks.at(-1).slice(-3))).toEqual([
    '4-4',
    '4-5',
  ]);
});

test("W26: a shot at a wall is the unit's attack, and needs it to stand still", () => {
  const siege = () => field('. . .\n. Artillerists .\n. infantry .', { castle: 3 });
  expect(() => bombard(siege(), 1, 'miss').shoot({ Artillerists: 'infantry' })).toThrow('not asked');
  expect(() => bombard(siege().move({ Artillerists: 'a2' }), 1)).toThrow('not asked');
  expect(() => bombard(siege(), 3)).toThrow('W26 noSuchWall');
});

test('W26: a garrison that stays inside keeps its castle, and the besiegers leave whole', () => {
  const battle = field('. . .\nKnights . .\n. . infantry', { castle: 1 });
  while (!battle.state.ending) battle.nextRound();
  expect([battle.state.ending, battle.escaped]).toEqual([{ winner: 1, reason: 'siegeLifted' }, ['Knights']]);
});

test('W26: the gate is in the middle unless it is placed, and a battle with no castle has no trace of one', () => {
  expect(resolveOptions({ castle: 4, columns: 7 }).value.castle).toEqual({ level: 4, gate: 3 });
  expect(resolveOptions({ castle: { level: 4, gate: 5 } }).refusal.code).toBe('noSuchWall');
  expect(resolveOptions({ castle: null }).value).toEqual(resolveOptions({}).value);
});

test('W27: a curse on the guns weakens their shot at a wall', () => {
  const battle = field('Artillerists . .\ninfantry(curse) . .\n. . .', { castle: 3 }).cast(
    'infantry',
    'curse',
    'Artillerists',
  );
  expect(bombard(battle, 0).events.find(({ type }) => type === 'bombarded').attack).toBe(3);
});
