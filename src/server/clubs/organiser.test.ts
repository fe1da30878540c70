import { expect, test } from 'vitest';
import { human, until } from '../testing/client.ts';
import { clubOf } from '../testing/club.ts';
import { dueTimes, host, stoppedClock } from '../testing/host.ts';

/** Two members at a table, with the organiser and a third member beside it. */
async function tableOf(asked = {}, options = {}) {
  const server = await host(options);
  const club = await clubOf(server, 4);
  const [organiser, ada, bo, cy] = club.players;
  const seats = [ada, bo].map(({ id }) => ({ ...human, player: id }));
  const table = await organiser.do(`POST ${club.path}/tables`, { game: 'tender', hints: false, seats, ...asked });
  const manage = (method, path, body) => organiser.do(`${method} ${club.path}/tables/${table.id}/${path}`, body);
  return { server, club, ada, bo, cy, table, manage, match: club.matchAt(table) };
}

test('a substitute does not read what was said in private to the old player', async () => {
  const { bo, cy, table, manage } = await tableOf();
  const chat = `/matches/${table.match}/chat`;
  await bo.do(`POST ${chat}`, { text: 'For Ada', to: [0] });
  await manage('PUT', 'seats/0', { player: cy.id });
  await bo.do(`POST ${chat}`, { text: 'For Cy', to: [0] });
  const privately = async (player) =>
    (await player.do(`GET ${chat}`)).lines.flatMap(({ to, text }) => (to ? text : []));
  expect([await privately(cy), await privately(bo)]).toEqual([['For Cy'], ['For Ada', 'For Cy']]);
});

test('bots wait while a match is paused, and go on when it is resumed', async () => {
  const { server, match, manage } = await tableOf({ game: 'warcards' });
  for (const seat of [0, 1]) await match.act(seat, 'handOver');
  await manage('POST', 'pause', { pause: true });
  const { version } = await match.get('/summary');
  await until(async () => (await dueTimes(server))[0] === null);
  expect(await match.get('/summary')).toMatchObject({ version, over: false });
  await manage('POST', 'pause', { pause: false });
  await until(async () => (await match.get('/summary')).version > version);
});

test('an organiser can end a game in which the only player left has offered to', async () => {
  const clock = stoppedClock();
  const asked = { game: 'galaxy', options: { style: 'simultaneous' }, clock: { seconds: 60 } };
  const { match, manage } = await tableOf(asked, { now: clock.now });
  await match.act(0, { type: 'offerEnd', agree: true });
  clock.pass(100);
  await until(async () => (await match.get('/summary')).deserted);
  await match.act(0, 'takeBack');
  await manage('POST', 'end');
  expect((await match.get('/summary')).over).toBe(true);
});

test('a player who is deleted before the start leaves the seat free', async () => {
  const { club, ada, bo, cy } = await tableOf();
  const { id, match } = await ada.do(`POST ${club.path}/tables`, {
    game: 'tender',
    seats: [{ ...human, player: ada.id }, human],
  });
  await ada.do('DELETE /me');
  for (const player of [bo, cy]) await player.do(`POST ${club.path}/tables/${id}/join`, {});
  const { started, seats } = await bo.do(`GET /matches/${match}/summary`);
  expect([started, seats.map(({ name }) => name)]).toEqual([true, [bo.name, cy.name]]);
});

test("the rematch of a club's table is a friendly game, hosted by the player who asked for it", async () => {
  const { bo, table, manage } = await tableOf({ title: 'Final' });
  await manage('POST', 'end');
  const { id } = await bo.do(`POST /matches/${table.match}/rematch`, {});
  expect((await bo.do(`GET /matches/${id}/summary`)).title).toBeUndefined();
  expect((await bo.try(`DELETE /matches/${id}`)).status).toBe(204);
});

test('a player who sits down again is told that the new share of the dice was not used', async () => {
  const { club, ada, bo } = await tableOf();
  const { id } = await ada.do(`POST ${club.path}/tables`, { game: 'tender', seats: [human, human] });
  const sit = async (nonce) => (await bo.do(`POST ${club.path}/tables/${id}/join`, { nonce })).nonceUsed;
  expect([await sit('first'), await sit('second')]).toEqual([true, false]);
});

test("a club's page tells which invitation is the current one", async () => {
  const { organiser, path } = await clubOf(await host(), 1);
  const renew = async () => (await organiser.do(`POST ${path}/invite`)).inviteMark;
  const marks = [await renew(), await renew()];
  expect(marks.indexOf((await organiser.do(`GET ${path}`)).inviteMark)).toBe(1);
});
