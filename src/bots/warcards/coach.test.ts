import { describe, expect, test } from 'vitest';
import { fastDice } from '../../core/dice.ts';
import { tableOf } from '../../core/game.ts';
import { resolveOptions, warCards } from '../../games/warcards/index.ts';
import { field } from '../../games/warcards/testing/field.ts';
import words from '../../i18n/en/warcards.json' with { type: 'json' };
import { englishOf } from '../../i18n/english.ts';
import { warCardsCoach as coach } from './coach.ts';
import { namedParams } from './reason.ts';
import { reasonFor } from './reasons.ts';
import { normal } from './normal.ts';
import { anyBattle, positionsOf } from './testing/bouts.ts';

const word = englishOf('warcards');
const sentenceOf = (reason, unit = String, area = String) =>
  word(`advice.${reason.code}`, namedParams(reason, { unit, area, word }));

function adviceIn(battle, decision, side, step) {
  const view = warCards.view(battle.until(decision, side, step).state, side);
  return sentenceOf(coach.advise(view, side, { dice: fastDice(1), effort: 0.1 }).reason, battle.nameOf, battle.cellOf);
}

describe('advice', () => {
  test('every kind of decision gets a legal action and a whole sentence', () => {
    const dice = fastDice('advice');
    const decisions = new Map();
    const codes = new Set();
    for (let run = 0; run < 50; run++) {
      const table = tableOf(warCards, warCards.setup(resolveOptions(anyBattle(dice)).value), dice);
      const { state } = table;
      for (warCards.start(table); !state.ending;) {
        const [side] = warCards.waitingFor(state);
        const { decision } = state.pending;
        decisions.set(decision, (decisions.get(decision) ?? 0) + 1);
        // The common decisions are soon covered, and `normal` hurries on to the rare ones.
        if (decisions.get(decision) > 70) {
          warCards.play(table, side, normal.decide(state, side, { dice }));
          continue;
        }
        const { action, reason } = coach.advise(warCards.view(state, side), side, { dice, effort: 0.01 });
        expect(warCards.check(state, side, action)).toBeNull();
        expect(sentenceOf(reason)).toMatch(/^[A-Z][^{}.]+\.$/);
        expect(sentenceOf(reason)).not.toMatch(/undefined|NaN|Infinity|\b0 (areas|units)/);
        codes.add(reason.code);
        warCards.play(table, side, action);
      }
    }
    expect(decisions.size).toBe(11);
    const worded = new Set(Object.keys(words.advice).map((key) => key.replace(/_\w+$/, '')));
    expect(codes.size).toBeGreaterThan(0.5 * worded.size);
  });

  test('W26: a garrison that stays put is told of its castle', () => {
    const states = positionsOf(
      { castle: 3, armies: [{ units: [{ name: 'Infantry' }] }] },
      ['normal', 'normal'],
      'walls',
    );
    const state = states.find(({ step }) => step === 'defenderMoves');
    const reason = reasonFor(state, 1, warCards.choices(state, 1), { type: 'move', moves: [], confirm: true });
    expect(sentenceOf(reason)).toMatch(/keep the cover of the castle in \d+\.$/);
  });

  test('it names the charge and its values', () => {
    const battle = field(`
      .  Knights  .
      .  .        .
      .  archers  .`);
    expect(adviceIn(battle, 'move', 0)).toBe(
      'Charge into b3: Knights will strike before the melee, at 6 instead of 4.',
    );
  });

  test('it meets a charge with pikes', () => {
    const battle = field(`
      .  Knights          .
      .  archers+pikemen  .
      .  .                .`).move({ Knights: 'b2' });
    expect(adviceIn(battle, 'meet', 1)).toBe('Meet the charge in b2 with pikemen, since pikes cannot be charged.');
  });

  test('it gives the exact odds of several attacks together', () => {
    const battle = field(`
      .  Archers1+Archers2  .
      .  levies/1           .
      .  .                  .`);
    // Each misses on one card of the nine: 1 - 1/81.
    expect(adviceIn(battle, 'attack', 0)).toBe('Put 2 attacks on levies, for a 99% chance to destroy it.');
  });

  test('it says why not to shoot', () => {
    const battle = field(`
      .  Archers                 .
      .  Cavalry*+eliteInfantry*  .
      .  .                       .`);
    expect(adviceIn(battle, 'attack', 0)).toMatch(
      /^Hold your fire: a shot by Archers at eliteInfantry would also fall/,
    );
  });
});

describe('chances', () => {
  test('they add up to 1 from the opening on, change nothing, and end at the result', () => {
    const states = positionsOf({ scenario: 'borderSkirmish', terrain: ['hills'] }, ['normal', 'normal'], 'chances');
    for (const state of states) {
      const before = structuredClone(state.units);
      const [attacker, defender] = coach.chances(state);
      expect(Math.min(attacker, defender)).toBeGreaterThanOrEqual(0);
      expect(attacker + defender).toBeCloseTo(1);
      expect(state.units).toEqual(before);
    }
    expect(coach.chances(states.at(-1))[states.at(-1).ending.winner]).toBe(1);
    expect(coach.chances({ ...states.at(-1), ending: { winner: null, reason: 'agreement' } })).toEqual([0.5, 0.5]);
  });

  test('a lead is worth less in a battle that is heading for a draw (W22)', () => {
    const { state } = field(`
      Knights1+Knights2+Archers  .  .
      .                          .  .
      .                          .  scouts`).until('stand', 0);
    const chanceIn = (round, lastBlood) => coach.chances({ ...state, round, lastBlood })[0];
    expect(chanceIn(2, 2)).toBeGreaterThan(0.95);
    expect(chanceIn(65, 65)).toBeLessThan(0.76);
    // Between masters, about three quarters of a lead is left in the last quiet round.
    expect(chanceIn(10, 1) - 0.5).toBeLessThan(0.75 * (chanceIn(10, 10) - 0.5));
  });

  test('on fresh battles the favourite wins about as often as it is rated', () => {
    const dice = fastDice('calibration test');
    const sums = { positions: 0, rated: 0, won: 0 };
    for (let run = 0; run < 100; run++) {
      const states = positionsOf(anyBattle(dice), ['normal', 'normal'], `calibration test/${run}`);
      const chances = coach.chances(states[Math.floor(states.length / 4)]);
      const favourite = chances[0] > 0.5 ? 0 : 1;
      sums.positions++;
      sums.rated += chances[favourite];
      sums.won += coach.chances(states.at(-1))[favourite];
    }
    expect(sums.rated / sums.positions).toBeGreaterThan(0.65);
    expect(Math.abs(sums.rated - sums.won) / sums.positions).toBeLessThan(0.08);
  });
});

describe('a review', () => {
  const drawing = `
    .  Knights+Cavalry  .
    .  .                .
    archers+artillerists  .  pikemen1+pikemen2`;

  test("it weighs a side's movement, over all its actions", () => {
    const battle = field(drawing).move({ Knights: 'b2' }, false);
    expect([0, 1].map((seat) => coach.weighs(battle.state, seat))).toEqual(['move', null]);
    expect(coach.weighs(battle.until('stand', 0).state, 0)).toBeNull();
  });

  test('trying out tells a good move from a blunder, in one action or several', () => {
    const battle = field(drawing).until('move', 0);
    const view = warCards.view(battle.state, 0);
    const move = (name, to, confirm) => ({ type: 'move', moves: [{ unit: battle.id(name), to }], confirm });
    const both = (to) => [move('Knights', to, false), move('Cavalry', to, true)];
    const reserve = 9;
    expect(coach.tryOut(view, 0, both(reserve), fastDice(1))).toBe(0);
    expect(coach.tryOut(view, 0, both(4), fastDice(1))).toBeGreaterThan(0);
    expect(view).toEqual(warCards.view(battle.state, 0));
  });
});
