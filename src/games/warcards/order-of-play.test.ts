import { expect, test } from 'vitest';
import { normal } from '../../bots/warcards/normal.ts';
import { fastDice } from '../../core/dice.ts';
import { ROUND_STEPS, SCENARIO_IDS } from './index.ts';
import { field } from './testing/field.ts';
import { sitDown } from './testing/sitting.ts';

const apart = () =>
  field(`
    Infantry  .  .
    .         .  .
    .         .  levies
  `);

test('W4: a round is movement, the five attack steps and morale, in order, and then the next', () => {
  const steps = apart()
    .nextRound()
    .events.flatMap(({ step }) => step ?? []);
  expect(steps).toEqual([
    ...['attackerMoves', 'defenderMoves'],
    ...['magic', 'stationaryMissiles', 'charges', 'melee', 'movingMissiles'],
    ...['routs', 'fallBacks', 'moraleTests', 'ending'],
    'attackerMoves',
  ]);
  expect(ROUND_STEPS.map(({ step }) => step)).toEqual(steps.slice(0, -1));
});

test('W4: a step with nothing to decide asks nobody', () => {
  expect(apart().nextRound().asked).toEqual(['move', 'move', 'stand', 'stand', 'move']);
  expect(field('. . .\n. Infantry*+levies* .\n. . .').playRound().asked).toEqual(['attack', 'attack', 'stand']);
});

test('W4: an action out of turn, or for another step, is refused', () => {
  const battle = apart().until('move', 0);
  expect(() => battle.act(1, { type: 'move', moves: [], confirm: true })).toThrow('W4 notYourTurn');
  expect(() => battle.act(0, { type: 'stand', choice: 'withdraw' })).toThrow('W4 wrongDecision');
});

const thinking = () => ({ dice: fastDice('orders'), effort: 1 });

function playUntil(match, reached, onAction = () => {}) {
  const mind = thinking();
  while (!match.outcome && !reached(match.state)) {
    const [seat] = match.waitingFor;
    onAction(seat);
    expect(match.submit(seat, normal.decide(match.view(seat), seat, mind)).refusal).toBeUndefined();
  }
  return match;
}

test('a move is undone unit by unit, but not once a card is drawn', () => {
  const match = playUntil(sitDown(), ({ round }) => round === 1);
  const before = match.view(0);
  const [first, second] = match.game.choices(match.state, 0).units;
  for (const { unit, routes } of [first, second]) {
    match.submit(0, { type: 'move', moves: [{ unit, to: routes[0].to }], confirm: false });
  }
  match.submit(0, { type: 'undo' });
  expect(match.state.units.filter(({ moved }) => moved).map(({ id }) => id)).toEqual([first.unit]);
  match.submit(0, { type: 'undo' });
  expect(match.view(0)).toEqual(before);

  playUntil(match, ({ lastBlood }) => lastBlood > 0);
  expect([match.status(0).canUndo, match.status(1).canUndo]).toEqual([false, false]);
});

/** Each time that the match waits on a person, by `round/seat`, with what it asked. */
function visitsUnder(delegate, scenario) {
  const match = sitDown({ scenario }, scenario);
  for (const seat of [0, 1]) match.submit(seat, { type: 'orders', delegate });
  const visits = {};
  playUntil(
    match,
    () => false,
    (seat) => match.botFor(seat) || (visits[`${match.state.round}/${seat}`] ??= []).push(match.state.pending.decision),
  );
  return Object.values(visits);
}

test.each(SCENARIO_IDS)(
  'with targets and minor choices delegated, a round of %s takes two visits at most',
  (scenario) => {
    expect(Math.max(...visitsUnder('targets', scenario).map((asked) => asked.length))).toBe(2);
  },
);

test('with minor choices delegated, a player is still asked for targets, and otherwise for everything', () => {
  const askedUnder = (delegate) => [...new Set(visitsUnder(delegate, 'siege').flat())].sort();
  expect(askedUnder('minor')).toEqual(['attack', 'cast', 'deploy', 'move', 'stand']);
  expect(askedUnder('nothing')).toEqual(expect.arrayContaining(['meet', 'retreat']));
});

test('standing orders are legal out of turn, change no decision and block no undo', () => {
  const match = playUntil(sitDown(), ({ round }) => round === 1);
  const [{ unit, routes }] = match.game.choices(match.state, 0).units;
  match.submit(0, { type: 'move', moves: [{ unit, to: routes[0].to }], confirm: false });
  const { decision } = match.status(1);
  expect(match.submit(1, { type: 'orders', delegate: 'minor' }).ok).toBe(true);
  expect(match.status(1).decision).toBe(decision);
  expect(match.submit(0, { type: 'undo' }).ok).toBe(true);
  expect(match.view(1).orders).toEqual(['nothing', 'minor']);
});
