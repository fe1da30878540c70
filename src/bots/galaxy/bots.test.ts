import { describe, expect, test } from 'vitest';
import { fastDice, shuffled } from '../../core/dice.ts';
import { Match, resolveRules } from '../../core/match.ts';
import { recordOf } from '../../core/record.ts';
import { replay, verify } from '../../core/replay.ts';
import { streamOf } from '../../core/stream.ts';
import { galaxy } from '../../games/galaxy/galaxy.ts';
import { BLUE, RED, scene } from '../../games/galaxy/testing/scene.ts';
import { botSeats, diceSeedOf, playBout } from '../arena.ts';
import { galaxyBots } from './bots.ts';

const STYLES = ['turns', 'simultaneous'];

function play(levels, options, seed) {
  const seats = botSeats(levels);
  const rules = resolveRules(galaxy, seats, options).value;
  const entries = [];
  const match = playBout({
    game: galaxy,
    bots: galaxyBots,
    rules,
    levels,
    seed,
    onEntry: (entry) => entries.push(entry),
  });
  return { match, entries, record: () => recordOf(galaxy, { rules, seats, seed: diceSeedOf(seed), entries }) };
}

describe.each(STYLES)('in %s style', (style) => {
  test.each([2, 3, 4, 5, 6])('%i bots play to a conquest, which replays and verifies to the same state', (players) => {
    const levels = ['normal', 'easy', 'normal', 'random', 'easy', 'normal'].slice(0, players);
    const { match, record } = play(levels, { style }, `conquest/${players}`);
    expect(match.state.board.ending.by).toBe('conquest');
    const saved = JSON.parse(JSON.stringify(record()));
    expect(replay(galaxy, saved).value.state).toEqual(match.state);
    expect(verify(galaxy, saved).value.match.state).toEqual(match.state);
  });

  test.each([
    { dice: 'classic' },
    { ties: 'nobody' },
    { victory: 'capitals' },
    { roundLimit: 3 },
    { roundLimit: 12, transfer: { troop: 0, ship: 0 }, recruits: { energy: 0 }, food: { groupPrice: 0 } },
    { roundLimit: 12, income: { capital: 0, agricultural: 0 }, cards: { ofEach: 0 }, surgesPerTurn: 0 },
    { roundLimit: 12, start: { credits: 1e7 }, surgesPerTurn: 3, cards: { mixed: 0, fighter: 0 } },
  ])('every bot ends its turns under %j', (options) => {
    expect(play(['normal', 'easy', 'random'], { style, ...options }, 'options').match.outcome).not.toBeNull();
  });

  test.each(['easy', 'normal'])('%s uses the whole game', (level) => {
    const used = ['a', 'b', 'c'].flatMap((seed) =>
      play([level, level, level], { style }, seed).entries.map(({ action }) => action.type),
    );
    expect(used).toEqual(
      expect.arrayContaining([
        'place',
        'recruit',
        'build',
        'buy',
        'launch',
        'move',
        'hold',
        'retreat',
        'surge',
        'trade',
        'transfer',
      ]),
    );
  });

  test.each([
    ['normal', 'easy', 0.7],
    ['easy', 'random', 0.95],
  ])('%s beats %s', (stronger, weaker, share) => {
    const games = 40;
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const seat = game % 2;
      const levels = seat === 0 ? [stronger, weaker] : [weaker, stronger];
      if (play(levels, { style }, `duel/${game}`).match.outcome.winners[0] === seat) wins++;
    }
    expect(wins / games).toBeGreaterThanOrEqual(share);
  });
});

test('G28: the order in which players plan and commit never changes the game', () => {
  const levels = ['normal', 'normal', 'easy', 'random'];
  const rules = resolveRules(galaxy, botSeats(levels), { style: 'simultaneous', roundLimit: 12 }).value;
  const finalState = (arrivals) => {
    const match = Match.setUp(galaxy, rules, botSeats(levels), streamOf(diceSeedOf('order')));
    const minds = levels.map((_, seat) => ({ dice: fastDice(seat), effort: 1 }));
    match.start();
    while (!match.outcome) {
      const [seat] = shuffled(match.waitingFor, arrivals);
      expect(match.act(seat, galaxyBots[levels[seat]].decide(match.view(seat), seat, minds[seat])).ok).toBe(true);
    }
    return match.state;
  };
  const [first, ...others] = [1, 2, 3].map((seed) => finalState(fastDice(seed)));
  expect(others).toEqual([first, first]);
});

test('G31: with standing orders, a simultaneous round takes each player two visits at most', () => {
  const seats = [0, 1, 2, 3].map(() => ({ kind: 'human' }));
  const rules = resolveRules(galaxy, seats, { style: 'simultaneous' }).value;
  const match = Match.setUp(galaxy, rules, seats, streamOf(diceSeedOf('visits')));
  const thinking = { dice: fastDice(1), effort: 1 };
  const visits = new Map();
  match.start();
  while (!match.outcome) {
    const [seat] = match.waitingFor;
    const { round, stage } = match.state.board;
    visits.set(`${round}/${seat}`, (visits.get(`${round}/${seat}`) ?? 0) + 1);
    // A visit ends with its stage, even for the last to commit, who could have stayed on.
    while (match.waitingFor.includes(seat) && match.state.board.stage === stage && match.state.board.round === round) {
      expect(match.act(seat, galaxyBots.normal.decide(match.view(seat), seat, thinking)).ok).toBe(true);
    }
  }
  expect(Math.max(...visits.values())).toBe(2);
});

const decision = (game, seat = RED) =>
  galaxyBots.normal.decide(galaxy.view(game.state, seat), seat, { dice: fastDice(1), effort: 1 });

test('normal takes only the troops that it can feed', () => {
  expect(decision(scene('A capital red 4\nB capital blue 1').begin())).toEqual({ type: 'place', planet: 0, troops: 1 });
});

test('normal takes the farm first, and leaves a hopeless attack alone', () => {
  const game = scene('A capital red 2\nB energy\nC agricultural\nD capital blue 9', { lanes: 'AB AC AD' }).at('move');
  expect(decision(game).marches).toMatchObject([{ to: game.id('C'), troops: 1 }]);
});

test('normal saves its fleet from a lost battle, and holds in a won one', () => {
  const attacked = (troops) =>
    scene('A capital red 20\nB energy blue 2 d\nC capital blue 1', { standingOrders: { mode: 'ask' } })
      .at('move')
      .move(`A>B ${troops}`)
      .done()
      .play({ type: 'attack', planet: 'B' });
  expect([decision(attacked(12), BLUE).type, decision(attacked(1), BLUE).type]).toEqual(['retreat', 'hold']);
});
