import { expect, test } from 'vitest';
import { shareOf } from '../../core/entry.ts';
import { sitDown } from './testing/sitting.ts';

// Three columns: the attacker has units 0 and 1, areas 0 to 2 and reserve 9; the defender 2 and 3, 6 to 8 and 10.
const small = (options) => sitDown({ columns: 3, armies: [{ units: [{ name: 'Infantry', count: 2 }] }], ...options });
const deploy = (areas, confirm = true) => ({
  type: 'deploy',
  placements: Object.entries(areas).map(([unit, to]) => ({ unit: Number(unit), to })),
  confirm,
});
const areasIn = (view) => view.units.map(({ area }) => area);

test.each([
  ['outsideOwnLine', { 0: 3, 1: 0 }],
  ['outsideOwnLine', { 0: 10, 1: 0 }],
  ['unitsNotDeployed', { 0: 0 }],
  ['emptyLine', { 0: 9, 1: 9 }],
  ['notYourUnit', { 2: 0 }],
  ['areaFull', { 0: 1, 1: 1 }],
])('W3: a deployment is refused as %s', (code, areas) => {
  expect(small({ stackLimit: 1 }).submit(0, deploy(areas)).refusal.code).toBe(code);
});

test('W3: until both have deployed, the other side and spectators learn only who is still to confirm', () => {
  const match = small();
  const seen = (viewer) => ({ view: match.view(viewer), ...match.status(viewer), waitingFor: null });
  const before = [seen(1), seen(null)];
  const actions = [
    deploy({ 0: 1 }, false),
    { type: 'undo' },
    { type: 'orders', delegate: 'minor' },
    deploy({ 0: 2, 1: 9 }),
  ];
  for (const action of actions) {
    const entry = match.submit(0, action).value;
    expect([shareOf(match.game, entry, 1), shareOf(match.game, entry, null)]).toEqual([null, null]);
  }
  expect([seen(1), seen(null)]).toEqual(before);
  expect(match.waitingFor).toEqual([1]);
  expect(areasIn(match.view(0))).toEqual([2, 9, null, null]);
});

test('W3: both armies are revealed together, and that cannot be undone', () => {
  const match = small();
  match.submit(1, deploy({ 2: 7, 3: 10 }));
  expect(match.submit(1, { type: 'undo' }).ok).toBe(true);
  match.submit(1, deploy({ 2: 6, 3: 10 }));
  match.submit(0, deploy({ 0: 2, 1: 9 }));
  expect(areasIn(match.view(null))).toEqual([2, 9, 6, 10]);
  expect([match.status(0).canUndo, match.status(1).canUndo]).toEqual([false, false]);
});

test('a resignation before the reveal leaves the deployment secret', () => {
  const match = small();
  match.submit(0, deploy({ 0: 2, 1: 9 }));
  match.submit(1, { type: 'resign' });
  expect(match.outcome.winners).toEqual([0]);
  expect(areasIn(match.view(1))).toEqual([null, null, null, null]);
});
