import { expect, test } from 'vitest';
import { resolveRules } from '../core/match.ts';
import { recordOf } from '../core/record.ts';
import { games } from '../games/registry.ts';
import { botSeats, diceSeedOf, playBout } from './arena.ts';
import { botsOf, coachOf } from './registry.ts';
import { chancesOverTime, mistakesOf } from './review.ts';

test.each(games)('the review of a lost game of $id shows the slide, and up to three costly decisions', (game) => {
  const levels = ['random', 'normal'];
  const seats = botSeats(levels);
  const rules = resolveRules(game, seats).value;
  const entries = [];
  playBout({ game, bots: botsOf(game.id), rules, levels, seed: 'review', onEntry: (entry) => entries.push(entry) });
  const record = recordOf(game, { rules, seats, seed: diceSeedOf('review'), entries });

  const chances = chancesOverTime(game, coachOf(game.id), record).map(([loser]) => loser);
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
});
