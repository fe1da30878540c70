import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { botsOf } from '../../../bots/registry.ts';
import { fastDice } from '../../../core/dice.ts';
import { readRecord, verify } from '../../../core/replay.ts';
import { MAX_EARLIER } from '../../../core/stream.ts';
import { games } from '../../../games/registry.ts';
import { createLocal, createRematch, openLocal } from './open.ts';
import { tryAgain } from './try-again.ts';

const SEATS = ['Ada', 'Bo'].map((name) => ({ kind: 'human', name }));

/** Plays so many actions, and gives the record with the state before each of its entries. */
async function playOn(game, id, actions, states = []) {
  const log = await openLocal(id, async () => game);
  const thinking = { dice: fastDice(actions), effort: 1 };
  await log.commit((match, made) => {
    while (made.length < actions && !match.outcome) {
      states[match.seq] = game.clone(match.state);
      const [seat] = match.waitingFor;
      made.push(match.act(seat, botsOf(game.id).normal.decide(match.view(seat), seat, thinking), true).value);
    }
  });
  return { log, states, record: JSON.parse(JSON.stringify(log.record())) };
}

test.each(games)(
  'a position of $id is tried again as it stood, against a bot, and its record verifies',
  async (game) => {
    const first = await playOn(game, await createLocal(game, { seats: SEATS }), 20);
    const id = await tryAgain(game, first.record, 12, 1, 'Bo');
    const asItStood = first.states[12];
    // Ada's seat goes to a bot, which is asked about each retreat.
    if (game.ownCommand) (asItStood.galaxy ?? asItStood).standingOrders[0] = { mode: 'ask' };
    expect((await playOn(game, id, 0)).log.match.state).toEqual(asItStood);
    const { record } = await playOn(game, id, 30);
    expect(record.seats).toEqual([{ kind: 'bot', level: 'master' }, SEATS[1]]);
    expect(record.seed.secret).not.toBe(first.record.seed.secret);
    expect(verify(game, readRecord(record).value).refusal).toBeUndefined();
  },
);

test("C5: a player who tries a bot's position commands its field battles", async () => {
  const game = games.find(({ id }) => id === 'campaign');
  const first = await playOn(game, await createLocal(game, { seats: [SEATS[0], { kind: 'bot', level: 'easy' }] }), 20);
  const { log } = await playOn(game, await tryAgain(game, first.record, 12, 1, 'Bo'), 0);
  expect([first.states[12].delegateUnder[1], log.match.state.delegateUnder[1]]).toEqual(['always', 0]);
});

test('a game that is tried again and again keeps a record that verifies', async () => {
  const game = games.find(({ id }) => id === 'warcards');
  const horde = { units: [{ name: 'Archers', count: 12, defence: 20 }] };
  let id = await createLocal(game, { seats: SEATS, options: { armies: [horde] } });
  let record;
  for (let time = 0; time < MAX_EARLIER + 3; time++) {
    ({ record } = await playOn(game, id, 7));
    expect(verify(game, readRecord(record).value).refusal).toBeUndefined();
    id = await tryAgain(game, record, record.entries.length - 1, 0, 'Ada');
  }
  expect(JSON.stringify(record.seed).match(/earlier/g).length).toBeGreaterThan(2);
});

test('the rematch of a position that was tried again starts afresh, under the same house rules', async () => {
  const game = games.find(({ id }) => id === 'galaxy');
  const first = await playOn(game, await createLocal(game, { seats: SEATS, options: { roundLimit: 7 } }), 20);
  const tried = await playOn(game, await tryAgain(game, first.record, 12, 1, 'Bo'), 0);
  const { record } = await playOn(game, await createRematch(game, tried.log.setup), 0);
  expect([record.rules, record.entries.length, record.seed.earlier]).toEqual([first.record.rules, 1, undefined]);
  expect(verify(game, readRecord(record).value).refusal).toBeUndefined();
});
