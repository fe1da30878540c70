import { expect, test } from 'vitest';
import { field } from './testing/field.ts';
import { resolved, sitDown } from './testing/sitting.ts';

test.each(['forest', 'hills', 'swamp'])('W23: %s ends a move, except for scouts', (kind) => {
  const battle = field(`
    Archers+Scouts  .  .
    ~${kind}        .  .
    .               .  levies
  `);
  expect(battle.reach('Archers')).toEqual(['a2', 'b1', 'b2', 'c1', 'reserve']);
  expect(battle.reach('Scouts')).toContain('a3');
});

test.each(['forest', 'hills', 'swamp', 'fortification', 'river:b1'])('W23: %s allows no charge', (terrain) => {
  const battle = field(`
    .  Knights            .
    .  levies+~${terrain}  .
    .  .                  .
  `);
  expect(() => battle.move({ Knights: 'b2' }).charge({ Knights: 'levies' })).toThrow('not asked');
});

test('W23: horse that can ride round a river does, and charges', () => {
  const battle = field(`
    .  Cavalry           .
    .  levies+~river:b1  .
    .  .                 .
  `);
  expect(battle.move({ Cavalry: 'b2' }).charge({ Cavalry: 'levies' }).attacks).toEqual(['Cavalry charge levies 5-1']);
  expect(battle.events.find(({ type }) => type === 'moved').path.map(battle.cellOf)).toEqual(['b1', 'a1', 'a2', 'b2']);
});

test('W23: a river ends the move that crosses it, either way, and a fortification ends none', () => {
  const battle = field(`
    Archers    .                  Irregulars
    ~river:a1  .                  ~fortification
    .          archers+~river:b2  .
  `);
  expect(battle.reach('Archers')).not.toContain('a3');
  expect(battle.reach('Irregulars')).toContain('c3');
  expect(battle.reach('archers')).toEqual(['a2', 'a3', 'b2', 'c2', 'c3', 'reserve']);
});

test('W23: a cliff cannot be crossed, even by scouts or to retreat, but can be shot across', () => {
  const position = `
    .       Scouts+Archers               .
    Levies  Infantry*+levies*+~cliff:b1  pikemen
    .       .                            .
  `;
  expect(field(position).reach('Archers')).not.toContain('b2');
  const { routes } = field(position).until('move', 0).choices().units[0];
  expect(routes.find(({ to }) => to === 4).path).toEqual([1, 0, 3, 4]);
  const battle = field(position).draws('miss', 'fallBack', 'fallBack').shoot({ Archers: 'levies' });
  expect(battle.melee({ Infantry: 'levies' }).playRound().at('Infantry')).toBe('a2');
});

const shotAt = (shooter, target, terrain) =>
  field(`
    .  ${shooter}             .
    .  ${target}+~${terrain}  .
    .  .                      .
  `)
    .shoot({ [shooter]: target })
    .playRound()
    .attacks[0].split(' ')
    .at(-1);

test.each([
  ['Archers', 'infantry', 'forest', '2-3'],
  ['Archers', 'infantry', 'hills', '4-4'],
  ['Archers', 'infantry', 'swamp', '4-3'],
  ['Scouts', 'knights', 'swamp', '3-3'],
  ['Archers', 'infantry', 'fortification', '4-5'],
  ['archers', 'Infantry', 'fortification', '4-3'],
  ['Artillerists', 'infantry', 'fortification', '5-3'],
  ['Artillerists', 'infantry', 'hills', '5-4'],
])('W23: %s shooting %s in %s is %s', (shooter, target, terrain, sum) => {
  expect(shotAt(shooter, target, terrain)).toBe(sum);
});

test('W23: a swamp weakens the attack of horse, and a forest no shot within it', () => {
  const within = (units, terrain) => field(`. . .\n. ${units}+~${terrain} .\n. . .`);
  expect(within('Knights*+levies*', 'swamp').melee({ Knights: 'levies' }).playRound().attacks).toEqual([
    'Knights melee levies 3-1',
  ]);
  expect(within('Archers+levies', 'forest').shoot({ Archers: 'levies' }).attacks).toEqual([
    'Archers missile levies 4-1',
  ]);
});

const placing = (features, confirm = true) => ({ type: 'placeTerrain', features, confirm });
const cliff = (area, toward) => ({ kind: 'cliff', area, toward });

test('W3: the defender places the terrain, a piece at a time, before anyone deploys, and may leave some', () => {
  const match = sitDown({ terrain: ['forest', 'river', 'hills'] });
  expect(match.waitingFor).toEqual([1]);
  match.submit(1, placing([{ kind: 'forest', area: 7 }], false));
  const { pieces } = match.game.choices(match.state, 1);
  expect(pieces.find(({ kind }) => kind === 'hills').sites.map(({ area }) => area)).toEqual([
    5, 6, 8, 9, 10, 11, 12, 13, 14,
  ]);
  match.submit(1, placing([{ kind: 'river', area: 6, toward: 1 }]));
  expect(match.view(0).terrain).toHaveLength(2);
  expect(match.waitingFor).toEqual([0, 1]);
  expect(match.status(1).canUndo).toBe(false);
});

test.each([
  ['terrainInAttackersLine', [{ kind: 'forest', area: 2 }]],
  ['terrainOffField', [{ kind: 'forest', area: 16 }]],
  ['terrainTwice', [{ kind: 'forest', area: 7 }, cliff(7, 2)]],
  ['terrainHasNoEdge', [{ kind: 'forest', area: 7, toward: 2 }]],
  ['terrainNeedsEdge', [cliff(9, 10)]],
  ['terrainNeedsEdge', [cliff(12, 16)]],
  ['edgeTwice', [cliff(7, 8), cliff(8, 7)]],
  ['areaCutOff', [cliff(10, 5), cliff(11, 10)]],
])('W3: terrain is refused as %s, from the defender and in the options alike', (code, features) => {
  const match = sitDown({ terrain: ['forest', 'cliff', 'cliff'] });
  expect(match.submit(1, placing(features)).refusal.code).toBe(code);
  expect(resolved({ terrain: features }).refusal.code).toBe(code);
});

test('W3: the defender places only the pieces that it has', () => {
  expect(sitDown({ terrain: ['forest'] }).submit(1, placing([cliff(7, 2)])).refusal.code).toBe('noSuchTerrain');
});
