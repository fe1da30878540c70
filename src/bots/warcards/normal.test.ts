import { expect, test } from 'vitest';
import { fastDice } from '../../core/dice.ts';
import { warCards } from '../../games/warcards/index.ts';
import { field } from '../../games/warcards/testing/field.ts';
import { sitDown } from '../../games/warcards/testing/sitting.ts';
import { normal } from './normal.ts';

const decide = (state, side) => normal.decide(warCards.view(state, side), side, { dice: fastDice(1), effort: 1 });

/** Lets the bot make the side's next decision of a kind. */
const plays = (battle, decision, side, step) =>
  battle.act(side, decide(battle.until(decision, side, step).state, side));

test('it deploys no archers without a tougher unit beside them, and mans the walls that it has placed', () => {
  const match = sitDown({ terrain: ['fortification', 'river'] });
  for (const side of [1, 1, 0]) match.submit(side, decide(match.state, side));
  const { units, terrain } = match.state;
  for (const { area } of units.filter(({ card }) => card.kind === 'archers')) {
    expect(units.some((unit) => unit.area === area && unit.card.defence > 2)).toBe(true);
  }
  expect(terrain).toEqual([
    { kind: 'fortification', area: 12 },
    { kind: 'river', area: 7, toward: 12 },
  ]);
  expect(units.some(({ area }) => area === 12)).toBe(true);
});

test('it brings its archers under the pikes to shoot at horse', () => {
  const battle = field(`
    .        Knights  .
    .        .        .
    archers  pikemen  .
  `);
  plays(battle, 'move', 1);
  expect([battle.at('archers'), battle.at('pikemen')]).toEqual(['b2', 'b2']);
});

test('it meets a charge with its pikes, and keeps its archers out of it', () => {
  const battle = field(`
    .  Knights                   .
    .  archers+infantry+pikemen  .
    .  .                         .
  `).move({ Knights: 'b2' });
  expect(plays(battle, 'meet', 1).engaged).toEqual(['Knights', 'pikemen']);
});

test('it charges foot in the open, not pikes nor foot in a forest', () => {
  const battle = field(`
    .                  Knights  .
    infantry1+~forest  pikemen  infantry2
    .                  .        .
  `);
  plays(plays(battle, 'move', 0), 'attack', 0, 'charges');
  expect(battle.attacks).toEqual(['Knights charge infantry2 6-3']);
});

test('it stays behind its walls while the enemy comes on', () => {
  const battle = field(`
    .  .                                   .
    .  Infantry1+Infantry2                 .
    .  infantry1+infantry2+~fortification  .
  `);
  plays(battle, 'move', 1);
  expect([battle.at('infantry1'), battle.at('infantry2')]).toEqual(['b3', 'b3']);
});

test('it holds its fire when a friend would suffer more than the enemy, and shoots when not', () => {
  const shots = (engagement) => plays(field(`. Archers .\n. ${engagement} .\n. . .`), 'attack', 0).playRound().attacks;
  expect(shots('Cavalry*+levies*')).toEqual([]);
  expect(shots('Levies/1*+elfRiders*')).toHaveLength(2);
});

test('it casts Firestorm on a crowd, and Mend on the hurt', () => {
  const castOf = (position) => decide(field(position).until('cast', 0).state, 0).casts;
  expect(castOf('. Infantry(bolt,firestorm) levies\n. archers+scouts+cavalry .\n. . .')).toMatchObject([
    { spell: 'firestorm' },
  ]);
  expect(castOf('Infantry(ward,bless,mend)+Knights/1 . .\n. . .\n. . levies')).toEqual([
    { unit: 0, spell: 'mend', target: 1 },
  ]);
  expect(castOf('Infantry(ward,bless) levies .\n. . .\n. . .')).toEqual([]);
});

test('in a lost battle it runs for the reserve and withdraws, leaving only what is pinned', () => {
  const battle = field(`
    Trolls1+Trolls2+Trolls3  DwarfGuards1+DwarfGuards2  .
    .                        EliteInfantry*+levies*     scouts/1
    .                        archers/1                  .
  `);
  battle.draws('hit').melee({ EliteInfantry: 'levies' }).nextRound();
  plays(plays(battle, 'move', 1), 'stand', 1);
  expect(battle.state.ending).toEqual({ winner: 0, reason: 'withdrawal' });
  expect(battle.escaped).toEqual(['scouts', 'archers']);
});
