import { expect, test } from 'vitest';
import { CODE_MINUTES } from '../../wire/players.ts';
import { RATES } from '../limits.ts';
import { TABLES } from '../store/copy.ts';
import { call, Table } from '../testing/client.ts';
import { clubOf, Player } from '../testing/club.ts';
import { host, stoppedClock } from '../testing/host.ts';

const signIn = ({ origin }, code) => call(origin, 'POST', '/api/sign-in/code', { body: { code } });

async function dumpOf({ database }) {
  const tables = await Promise.all(TABLES.map((table) => database.db.selectFrom(table).selectAll().execute()));
  return JSON.stringify(tables);
}

test("a device's code works once, however it is typed, and not for long", async () => {
  const time = stoppedClock();
  const server = await host({ now: time.now });
  const ada = await Player.make(server, 'Ada');
  const { code } = await ada.do('POST /me/codes', { kind: 'link' });
  const tries = await Promise.all(
    [code, ` ${code.toLowerCase().replace('-', ' ')} `].map((typed) => signIn(server, typed)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 401]);

  const late = await ada.do('POST /me/codes', { kind: 'link' });
  time.pass(CODE_MINUTES * 60 + 1);
  expect((await signIn(server, late.code)).code).toBe('badCode');

  const { body: back } = await signIn(server, ada.recoveryCode.toLowerCase());
  expect(back.id).toBe(ada.id);
  expect((await signIn(server, ada.recoveryCode)).code).toBe('badCode');
  expect((await signIn(server, back.recoveryCode)).status).toBe(201);
});

test('a recovery code whose reply was lost works again, with the same key alone', async () => {
  const server = await host();
  const { recoveryCode: code } = await Player.make(server, 'Ada');
  const send = async (key) => (await call(server.origin, 'POST', '/api/sign-in/code', { body: { code, key } })).status;
  const [key, other] = ['a', 'b'].map((letter) => letter.repeat(32));
  expect([await send(key), await send(other), await send(), await send(key)]).toEqual([201, 401, 401, 201]);
});

test('guesses at codes are limited', async () => {
  const server = await host({ rates: { ...RATES, codesPerMinute: 3 } });
  const statuses = [];
  for (let guess = 0; guess < 4; guess++) statuses.push((await signIn(server, `GUESS${guess}`)).status);
  expect(statuses).toEqual([401, 401, 401, 429]);
});

test('no token, code or invitation is stored or logged as it is', async () => {
  const server = await host();
  const { organiser, invite } = await clubOf(server, 2);
  const { code } = await organiser.do('POST /me/codes', { kind: 'link' });
  const kept = (await dumpOf(server)) + JSON.stringify(server.logged);
  expect(kept).toContain(organiser.id);
  for (const secret of [organiser.token, organiser.recoveryCode, code, invite])
    for (const form of [secret, secret.replaceAll('-', '')]) expect(kept).not.toContain(form);
});

test("an attached seat and the host's powers follow the player, until the device is signed out", async () => {
  const server = await host();
  const [table, ada] = [await Table.open(server), await Player.make(server, 'Ada')];
  await ada.do(`PUT /me/matches/${table.id}`, { token: table.tokens[1], hostToken: table.hostToken });
  const thief = await Player.make(server, 'Thief');
  expect((await thief.try(`PUT /me/matches/${table.id}`, { token: table.tokens[1] })).code).toBe('seatClaimed');
  expect((await thief.try(`DELETE /matches/${table.id}`)).code).toBe('notHost');

  const phone = await ada.anotherDevice();
  expect(await phone.do('GET /me/matches')).toEqual({ matches: [{ id: table.id, seat: 1, over: false, host: true }] });
  const own = table.tokens[1];
  table.tokens[1] = phone.token;
  const page = await table.watch(1);
  await table.act(1, 'commit');

  const { id } = (await ada.do('GET /me')).devices.find(({ current }) => !current);
  await thief.try(`DELETE /me/devices/${id}`);
  expect((await phone.try('GET /me')).status).toBe(200);
  await ada.do(`DELETE /me/devices/${id}`);
  expect(await page.closed).toBe(4401);
  for (table.tokens[1] of [phone.token, own]) expect((await table.call('GET', '', 1)).status).toBe(401);
  expect((await ada.do(`GET /matches/${table.id}`)).seat).toBe(1);
  await ada.do(`DELETE /matches/${table.id}`);
});

test('a shelf is never written over a version that was not seen', async () => {
  const ada = await Player.make(await host(), 'Ada');
  const put = (rev, name) => ada.try('PUT /me/shelves/maps', { rev, items: [{ name }] });
  expect(
    [await put(0, 'a'), await put(0, 'b'), await put(1, 'c'), await put(1, 'd')].map(({ status }) => status),
  ).toEqual([200, 409, 200, 409]);
  expect((await ada.do('GET /me/export')).shelves.maps).toEqual([{ name: 'c' }]);
});

test("the cookie gives a device's token back to its own origin alone, and proves nothing elsewhere", async () => {
  const server = await host();
  const { id, token } = await Player.make(server, 'Ada');
  const keyring = (body, headers) =>
    call(server.origin, 'POST', '/api/keyring', { body: { matches: [], ...body }, headers });
  const [set] = (await keyring({ player: token })).headers['set-cookie'];
  expect(set).toMatch(/HttpOnly; SameSite=Strict/);
  const [cookie] = set.split(';');
  expect((await keyring({}, { cookie })).body.player).toEqual({ id, token });
  expect((await keyring({}, { cookie, 'sec-fetch-site': 'cross-site' })).code).toBe('otherOrigin');
  expect((await call(server.origin, 'GET', '/api/me', { headers: { cookie } })).status).toBe(401);
});

test("a deleted player's name is gone, and others' results and ratings are as they were", async () => {
  const server = await host();
  const { organiser, players, ...club } = await clubOf(server, 2);
  const [, bo] = players;
  await bo.do('PATCH /me', { name: 'Bonaventure' });
  const season = await club.season();
  const [real] = (await organiser.do(`POST ${season}/rounds`, { online: false })).tables;
  await organiser.do(`PUT ${season}/tables/${real.id}/result`, { placings: [[organiser.id], [bo.id]] });
  const [online] = (await organiser.do(`POST ${season}/rounds`, { online: true })).tables;
  await bo.do(`POST /matches/${online.match}/chat`, { text: 'Good luck' });
  const [before] = (await organiser.do(`GET ${season}`)).standings;

  await bo.do('DELETE /me');
  expect((await bo.try('GET /me')).code).toBe('signedOut');
  expect((await signIn(server, bo.recoveryCode)).code).toBe('badCode');
  expect((await organiser.do(`GET ${season}`)).standings).toMatchObject([
    before,
    { name: null, played: 1, active: false },
  ]);
  expect(await dumpOf(server)).not.toContain('Bonaventure');
  const { controls } = await organiser.do(`GET /matches/${online.match}`);
  expect(controls[online.players.indexOf(bo.id)].bot).toBeTruthy();
});
