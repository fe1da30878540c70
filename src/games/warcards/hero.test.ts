import { expect, test } from 'vitest';
import { heroFateOf, moraleChance, muster } from './index.ts';
import { field } from './testing/field.ts';

const hero = (calling, level, commander) => ({ hero: { name: 'Aldric', class: calling, level, commander } });
const duel = (pair, units) => field(`. . .\n. ${pair} .\nScouts . scouts`, { units });

test.each([
  ['warrior', 4, 3, 2],
  ['warrior', 5, 4, 2],
  ['warrior', 10, 5, 2],
  ['rogue', 5, 3, 3],
  ['rogue', 12, 3, 4],
  ['priest', 12, 3, 2],
])('W24: irregulars with a %s of level %i have melee %i and missile %i', (calling, level, melee, missile) => {
  const battle = () => duel('Irregulars*+levies*', { Irregulars: { ...hero(calling, level), spells: [] } });
  expect(battle().melee({ Irregulars: 'levies' }).playRound().attacks).toEqual([`Irregulars melee levies ${melee}-1`]);
  expect(battle().shoot({ Irregulars: 'levies' }).playRound().attacks).toEqual([
    `Irregulars missile levies ${missile}-1`,
  ]);
});

test('W24: a commander has a guard, and another hero has none', () => {
  const blow = (commander) =>
    duel('Levies*+levies*', { levies: hero('warrior', 10, commander) })
      .melee({ Levies: 'levies' })
      .playRound().attacks;
  expect([blow(true), blow(false)]).toEqual([['Levies melee levies 2-2'], ['Levies melee levies 2-1']]);
});

test("W24: a hero's unit always rallies", () => {
  const battle = field('Scouts . .\n. . .\n. . scouts\n[Levies!]', {
    units: { Levies: { icon: 'swords', ...hero('rogue', 1) } },
  });
  expect(moraleChance(battle.state, battle.unit('Levies'))).toBe(1);
  expect(battle.draws('pennant').playRound().routed).toEqual([]);
});

test.each([
  ['on the field', 'Knights . .\n. . .\n. . scouts\n[Levies!]', []],
  ['in reserve', 'Scouts . .\n. . .\n. . scouts\n[Levies!+Knights]', ['Levies']],
])('W24: with the commander %s, a failed test is drawn again or not', (_, drawing, routed) => {
  const battle = field(drawing, { units: { Levies: { icon: 'swords' }, Knights: hero('warrior', 1, true) } });
  expect(battle.draws('pennant', 'swords').playRound().routed).toEqual(routed);
});

test("W24: a line's hero rides with its first unit, and his level proposes his spells", () => {
  const { cards } = muster({ units: [{ name: 'Archers', count: 2, ...hero('wizard', 5) }] }).value;
  expect(cards.map((card) => [card.hero?.name, card.spells])).toEqual([
    ['Aldric', ['magicMissile', 'slumber', 'fireball']],
    [undefined, []],
  ]);
});

test('W24: an army has one commander', () => {
  const line = { name: 'Archers', ...hero('rogue', 3, true) };
  expect(muster({ units: [line, line] }).refusal).toMatchObject({ rule: 'W24', code: 'twoCommanders' });
});

test.each([
  ['swords', '', 'escaped'],
  ['shield', '+archers', 'wounded'],
  ['pennant', '', 'captured'],
  ['pennant', '+archers', 'escaped'],
])('W25: on %s, with "%s" beside him, a fallen hero is %s', (icon, friend, fate) => {
  const battle = duel(`Knights*+levies*${friend}`, { levies: hero('warrior', 1) });
  expect(heroFateOf(battle.draws('destroyed', icon).melee({ Knights: 'levies' }).playRound().unit('levies'))).toBe(
    fate,
  );
});

test('W25: friends who are left behind with him save nobody, and a surrender takes him with no draw', () => {
  const after = (choice) =>
    field('Scouts . .\n. . .\n. . levies+archers', { units: { levies: hero('priest', 1) } }).stand(1, choice);
  expect(heroFateOf(after('withdraw').unit('levies'))).toBe('captured');
  expect(heroFateOf(after('surrender').unit('levies'))).toBe('captured');
  expect(after('surrender').events.map(({ type }) => type)).not.toContain('fateDrawn');
});

test('W25: friends who fall to the same pursuit do not rescue each other', () => {
  const units = { infantry1: hero('warrior', 1), infantry2: hero('priest', 1) };
  const battle = field('Knights1+Knights2 . .\n. . .\n. . .\n[infantry1+infantry2]', { units }).pursue(0, 2);
  const drawn = battle.events.filter(({ type }) => type === 'fateDrawn');
  expect(drawn).toMatchObject(new Array(2).fill({ icon: 'pennant', fate: 'captured' }));
});
