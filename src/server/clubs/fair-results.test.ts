import { expect, test } from 'vitest';
import { clubOf, Player } from '../testing/club.ts';
import { host } from '../testing/host.ts';
import { writeResult } from './results.ts';

const figuresOf = ({ standings }, players, figure) =>
  players.map((id) => standings.find(({ player }) => player === id)[figure]);

async function seasonOf(size, terms) {
  const server = await host();
  const club = await clubOf(server, size);
  const season = await club.season(terms);
  const { organiser } = club;
  return {
    ...{ server, club, season, organiser },
    read: () => organiser.do(`GET ${season}`),
    pair: (online, path = season) => organiser.do(`POST ${path}/rounds`, { online }),
    enter: ({ id }, placings) => organiser.do(`PUT ${club.path}/tables/${id}/result`, { placings }),
    substitute: ({ id }, player) => organiser.try(`PUT ${club.path}/tables/${id}/seats/0`, { player }),
  };
}

test('G35: a team that resigns has lost together, whoever resigned last', async () => {
  const { club, pair, read } = await seasonOf(4, { game: 'galaxy', tableSize: 4, teams: 2 });
  const [table] = (await pair(true)).tables;
  for (const seat of [1, 3]) await club.matchAt(table).act(seat, 'resign');
  const season = await read();
  expect(figuresOf(season, table.players, 'points')).toEqual([3, 0, 3, 0]);
  const [won, lost, ...partners] = figuresOf(season, table.players, 'rating');
  expect([won > 1500, lost < 1500, partners]).toEqual([true, true, [won, lost]]);
});

test('G34: one who resigns from the winning team comes last, and the losers have not beaten them', async () => {
  const { server, pair, read } = await seasonOf(4, { game: 'galaxy', tableSize: 4, teams: 2 });
  const [table] = (await pair(false)).tables;
  const { db } = server.database;
  await writeResult(db, await db.selectFrom('club_tables').selectAll().executeTakeFirst(), [[0], [1, 3], [2]], 0);
  const season = await read();
  expect(figuresOf(season, table.players, 'points')).toEqual([3, 0, 0, 0]);
  expect(figuresOf(season, table.players, 'rating').map((rating) => rating > 1500)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a player who fills in gives up their bye, and gets it back if they are replaced', async () => {
  const { pair, read, enter, substitute } = await seasonOf(3);
  const { tables, byes } = await pair(false);
  for (const player of [byes[0], tables[0].players[0]]) await substitute(tables[0], player);
  expect(figuresOf(await read(), byes, 'points')).toEqual([1.5]);
  await substitute(tables[0], byes[0]);
  await enter(tables[0], [byes, [tables[0].players[1]]]);
  const season = await read();
  expect([season.byes, figuresOf(season, byes, 'byes'), figuresOf(season, byes, 'points')]).toEqual([[], [0], [3]]);
});

test('a player cannot fill in at a second table of a round, unless their own was not played', async () => {
  const { pair, enter, substitute } = await seasonOf(4);
  const [one, other] = (await pair(false)).tables;
  expect((await substitute(one, other.players[0])).code).toBe('playsInRound');
  await enter(other, null);
  expect((await substitute(one, other.players[0])).status).toBe(204);
  await expect(enter(other, [other.players])).rejects.toThrow('playsInRound');
});

test('a closed season keeps its winner and its ratings, whatever is played later', async () => {
  const { club, season, organiser, pair, read, enter } = await seasonOf(2);
  const [first, second] = club.players.map(({ id }) => [id]);
  for (const placings of [
    [first, second],
    [second, first],
  ])
    await enter((await pair(false)).tables[0], placings);
  const { standings } = await read();
  await organiser.do(`PATCH ${season}`, { closed: true });
  await enter((await pair(false, await club.season())).tables[0], [first, second]);
  await organiser.do(`PATCH ${season}`, { closed: true, name: 'Last spring' });
  expect((await read()).standings).toEqual(standings);
});

test("a season that is reopened pairs today's members, but for those who had dropped out", async () => {
  const { server, club, season, organiser, pair } = await seasonOf(4);
  const [, dropout, removed, deleted] = club.players;
  await dropout.do(`PUT ${season}/entrants/${dropout.id}`, { active: false });
  await organiser.do(`PATCH ${season}`, { closed: true });
  await organiser.do(`DELETE ${club.path}/members/${removed.id}`);
  await deleted.do('DELETE /me');
  const newcomer = await Player.make(server, 'Newcomer');
  await newcomer.do(`POST ${club.path}/members`, { invite: club.invite });
  await organiser.do(`PATCH ${season}`, { closed: false });
  const { tables, byes } = await pair(false);
  expect([...tables.flatMap(({ players }) => players), ...byes].sort()).toEqual([organiser.id, newcomer.id].sort());
});

test('at a rated table a player cannot choose the bot that stands in', async () => {
  const { club, pair } = await seasonOf(2);
  const match = club.matchAt((await pair(true)).tables[0]);
  const handOver = (level) =>
    match.call('POST', '/actions', 0, { key: String(level), action: { type: 'handOver', level } });
  expect([(await handOver('master')).status, (await handOver(undefined)).status]).toEqual([400, 200]);
});
