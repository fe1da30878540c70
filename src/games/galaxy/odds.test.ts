import { expect, test } from 'vitest';
import { fastDice } from '../../core/dice.ts';
import { tableOf } from '../../core/game.ts';
import { galaxy } from './galaxy.ts';
import { conquestChance } from './odds.ts';
import { optionsSchema } from './rules.ts';
import { fleet, RED, scene } from './testing/scene.ts';

const force = (text) => ({ troops: parseInt(text), ships: fleet(text.split(' ')[1]) });
const odds = (attack, defence, options = {}, stopAt = 0) =>
  conquestChance(force(attack), force(defence), optionsSchema.parse(options), stopAt);

test.each([
  ['1', '1', {}, 15 / 36],
  ['1 f', '1', {}, 1 / 2],
  ['1 c', '1', {}, 21 / 36],
  ['1 d', '1', {}, 27 / 48],
  ['1', '1', { ties: 'nobody' }, 1 / 2],
  ['20', '20', {}, 0.656567],
  ['5 fcd', '5', {}, 0.966261],
  ['6 dddd', '6 ccc', {}, 0.700312],
  ['6', '3 ffc', { ties: 'nobody' }, 0.667788],
  ['5 c', '5 d', { dice: 'classic' }, 0.527841],
])('G19, G20: %s against %s with %j', (attack, defence, options, chance) => {
  expect(odds(attack, defence, options)).toBeCloseTo(chance, 6);
});

test("classic dice give the figures of Osborne's table (Mathematics Magazine 76, 2003)", () => {
  const battles = [
    ['1', '2'],
    ['3', '2'],
    ['5', '5'],
    ['10', '10'],
  ];
  const chances = battles.map(([attack, defence]) => odds(attack, defence, { dice: 'classic' }).toFixed(3));
  expect(chances).toEqual(['0.106', '0.656', '0.506', '0.568']);
});

test('the odds rise with each troop sent, across the size at which they stop coming from a table', () => {
  const chances = [22, 23, 24, 25, 26, 27].map((troops) => odds(`${troops} f`, '24 c'));
  const steps = chances.slice(1).map((chance, i) => chance - chances[i]);
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps) / Math.min(...steps)).toBeLessThan(1.5);
});

test.each([
  ['3', '3', {}, 0],
  ['4 ff', '5 f', {}, 0],
  ['5 c', '4 cc', {}, 0],
  ['5 dd', '6 fd', { dice: 'classic' }, 0],
  ['4 fcd', '6 fcd', { ties: 'nobody' }, 0],
  ['7 f', '5', {}, 3],
  ['28', '26 f', {}, 0],
  ['6 cd', '6', { combat: { attackDice: 4, sides: 10, corvetteBonus: 2 } }, 0],
])(
  'the odds of %s against %s with %j and a stop-loss of %i are those of real combat',
  (attack, defence, options, stopAt) => {
    const { troops } = force(attack);
    const ships = attack.split(' ')[1] ?? '';
    const { state } = scene(
      `A capital red ${troops + 1} ${ships}\nB capital blue ${defence}\nC capital blue 1`,
      options,
    )
      .at('move')
      .move(`A>B ${troops} ${ships}`)
      .done();
    const dice = fastDice(attack);
    const runs = 10_000;
    let won = 0;
    for (let run = 0; run < runs; run++) {
      const table = tableOf(galaxy, galaxy.clone(state), dice);
      galaxy.play(table, RED, { type: 'attack', planet: 1, stopAt });
      if (table.state.board.planets[1].owner === RED) won++;
    }
    const chance = odds(attack, defence, options, stopAt);
    expect(Math.abs(won / runs - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / runs));
  },
);
