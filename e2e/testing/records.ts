import { diceSeedOf } from '../../src/bots/arena.ts';
import { botsOf } from '../../src/bots/registry.ts';
import { fastDice } from '../../src/core/dice.ts';
import { Match, resolveRules } from '../../src/core/match.ts';
import { recordOf } from '../../src/core/record.ts';
import { streamOf } from '../../src/core/stream.ts';
import { gameNamed } from '../../src/games/registry.ts';

const SEED = 'c';
const SEATS = [
  { kind: 'human', name: 'Ada' },
  { kind: 'bot', level: 'normal' },
];

/** A duel that is the same on every run. Ada plays at random wherever `careless` says so of her view. */
export function carelessRecord(id, options, careless = () => true) {
  const game = gameNamed(id);
  const rules = resolveRules(game, SEATS, options).value;
  const match = Match.setUp(game, rules, SEATS, streamOf(diceSeedOf(SEED)));
  const thinking = { dice: fastDice(SEED), effort: 1 };
  const entries = [match.start()];
  while (!match.outcome) {
    const [seat] = match.waitingFor;
    const view = match.view(seat);
    const bot = botsOf(id)[seat === 0 && careless(view) ? 'random' : 'normal'];
    entries.push(match.act(seat, bot.decide(view, seat, thinking), seat !== 0).value);
  }
  return recordOf(game, { rules, seats: SEATS, seed: diceSeedOf(SEED), entries });
}

/** Gives the replay screen a file. */
export const upload = (page, text) =>
  page.getByLabel('Drop a record here').setInputFiles({ name: 'game.json', mimeType: '', buffer: Buffer.from(text) });
