import { expect, test } from 'vitest';
import { resolveRules } from '../core/match.ts';
import { recordOf } from '../core/record.ts';
import { galaxy } from '../games/galaxy/galaxy.ts';
import { games } from '../games/registry.ts';
import { warCards } from '../games/warcards/index.ts';
import { botSeats, diceSeedOf, playBout } from './arena.ts';
import { withChanceOf, withVerdicts } from './chances.ts';
import { botsOf, coachOf } from './registry.ts';
import { chancesOverTime, mistakesOf } from './review.ts';

function recordedGame(game, levels = ['random', 'normal'], options = {}, bots = botsOf(game.id)) {
  const seats = botSeats(levels);
  const rules = resolveRules(game, seats, options).value;
  const entries = [];
  playBout({ game, bots, rules, levels, seed: 'review', onEntry: (entry) => entries.push(entry) });
  return recordOf(game, { rules, seats, seed: diceSeedOf('review'), entries });
}

test.each(games)('the review of a lost game of $id shows the slide, and up to three costly decisions', (game) => {
  const record = recordedGame(game);
  const { entries } = record;
  const bySeat = chancesOverTime(game, coachOf(game.id), record);
  const chances = bySeat.map(([loser]) => loser);
  expect(chances).toHaveLength(entries.length);
  expect(chances[0]).toBeGreaterThan(0.15);
  expect(chances.at(-2)).toBeLessThan(chances[0]);
  expect(chances.at(-1)).toBe(0);

  const progress = [];
  const mistakes = mistakesOf(game, coachOf(game.id), record, 0, (share) => progress.push(share));
  const costs = mistakes.map(({ chanceBetter, chancePlayed }) => chanceBetter - chancePlayed);
  expect([1, 2, 3]).toContain(costs.length);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(costs.at(-1)).toBeGreaterThan(0);
  for (const { entry, played } of mistakes) expect(entries[entry]).toMatchObject({ seat: 0, action: played[0] });
  expect(progress.at(-1)).toBe(1);

  const drawn = withVerdicts(bySeat, 0, mistakes);
  for (const { entry, chancePlayed } of mistakes)
    expect(drawn[entry]).toEqual([chancePlayed, expect.closeTo(1 - chancePlayed)]);
});

test("a player is not blamed for a stand-in's moves, only for their own", () => {
  const record = { ...recordedGame(warCards), seats: [{ kind: 'human' }, { kind: 'human' }] };
  const blamed = (entries) => mistakesOf(warCards, coachOf('warcards'), { ...record, entries }, 0).length;
  expect(blamed(record.entries)).toBe(0);
  expect(blamed(record.entries.map((entry) => ({ ...entry, auto: undefined })))).toBeGreaterThan(0);
});

test('a seat that has resigned has no chance of winning', () => {
  const record = recordedGame(galaxy, ['normal', 'normal', 'normal']);
  const resigning = {
    seat: 1,
    action: { type: 'resign' },
    events: [{ type: 'match/resigned', seat: 1 }],
    reach: 'aside',
  };
  const entries = [record.entries[0], resigning, ...record.entries.slice(1, 50)];
  const [before, ...after] = chancesOverTime(galaxy, coachOf('galaxy'), { ...record, entries });
  expect(before[1]).toBeGreaterThan(0.1);
  for (const [first, second, third] of after) expect([first + third, second]).toEqual([expect.closeTo(1), 0]);
});

test('G35: teammates share a chance through a verdict or a resignation, and the sides add up to 1', () => {
  const teams = [
    [0, 2],
    [1, 3],
  ];
  const chances = [0.25, 0.75, 0.25, 0.75];
  expect(withVerdicts([chances], 0, [{ entry: 0, last: 0, chancePlayed: 0.625 }], teams)).toEqual([
    [0.625, 0.375, 0.625, 0.375],
  ]);
  expect(withChanceOf(chances, [1], 0, teams)).toEqual([0.25, 0, 0.25, 0.75]);
  expect(withChanceOf(chances, [1, 3], 0, teams)).toEqual([1, 0, 1, 0]);
});

test('a review of Galaxy finds troops that were turned away, and a needless retreat', () => {
  const worstOf = (slip) => {
    const decide = (view, seat, thinking) =>
      slip(galaxy.choices(view, seat)) ?? botsOf('galaxy').hard.decide(view, seat, { ...thinking, effort: 0 });
    const bots = { ...botsOf('galaxy'), easy: { decide } };
    const record = recordedGame(galaxy, ['easy', 'normal'], { roundLimit: 7 }, bots);
    return mistakesOf(galaxy, coachOf('galaxy'), record, 0).map(({ played, better }) => [played[0], better.actions[0]]);
  };
  const miser = worstOf(({ step, troops }) => (step === 'reinforce' && troops > 0 ? { type: 'done' } : null));
  expect(miser).toContainEqual([{ type: 'done' }, expect.objectContaining({ type: 'place' })]);
  const coward = worstOf(({ step, retreats }) => (step === 'defend' ? { type: 'retreat', to: retreats[0] } : null));
  expect(coward.map(([{ type }]) => type)).toContain('retreat');
});
