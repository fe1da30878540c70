import { expect, test } from 'vitest';
import { fastDice } from '../../../core/dice.ts';
import { ARMY_IDS, warCards } from '../../../games/warcards/index.ts';
import { field } from '../../../games/warcards/testing/field.ts';
import { winsAtLeast } from '../../testing/stronger.ts';
import { fight, mastersBattle } from '../testing/bouts.ts';
import { ROUND_OVER } from './figures.ts';
import { Judge } from './judge.ts';
import { warCardsMaster } from './master.ts';
import { NETWORK } from './network.ts';
import { stakesOf } from './stakes.ts';

test.each(['normal', 'turtle'])('it beats %s as the attacker, on a thirtieth of its effort', (rival) => {
  const wins = (run) => {
    const options = { armies: [ARMY_IDS[run % ARMY_IDS.length]] };
    return fight(options, ['master', rival], `master/${run}`, 0.03).state.ending.winner === 0;
  };
  expect(winsAtLeast(0.8, { notJust: 0.4 }, wins)).toBe(true);
});

test('it fights to the end with heroes, castles, spells and stack limits, and the same way each time', () => {
  const dice = fastDice('master');
  for (let run = 0; run < 6; run++) {
    const options = mastersBattle(dice);
    const { state } = fight(options, ['master', 'master'], `${run}`, 0.02);
    expect(state.ending).not.toBeNull();
    if (run === 0) expect(fight(options, ['master', 'master'], '0', 0.02).state).toEqual(state);
  }
});

test('W22: with a clear lead it engages an enemy who would dodge to a draw', () => {
  const { state } = field(`
    infantry+pikemen  .                                          .
    .                 Knights+Infantry1+Infantry2+Infantry3+Infantry4+Archers  .
    .                 .                                          .`).until('move', 0);
  const late = { ...warCards.view(state, 0), round: state.rules.quietRounds - 1, lastBlood: 0 };
  const { moves } = warCardsMaster.decide(late, 0, { dice: fastDice('chase'), effort: 0.05 });
  expect(moves.map(({ to }) => to)).toContain(state.units.find(({ side }) => side === 1).area);
});

test('where both sides stand and shoot, an archer is a better target than its plain worth says', () => {
  const { state } = field(`
    .  .                                              .
    .  Archers1+Archers2+Archers3+Knights+Infantry    .
    .  archers1+archers2+archers3+knights+infantry    .`).until('move', 0);
  const stakes = stakesOf(new Judge(NETWORK, state, ROUND_OVER), state, [1]);
  const stakeOf = (kind) => stakes[state.units.find(({ side, card }) => side === 1 && card.kind === kind).id];
  expect(stakeOf('archers')).toBeGreaterThan(1.2 * stakeOf('infantry'));
});
