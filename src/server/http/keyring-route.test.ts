import { expect, test } from 'vitest';
import { call, human, Table } from '../testing/client.ts';
import { host } from '../testing/host.ts';

/** A browser that has nothing but its cookie. */
function browserAt({ origin }) {
  const browser = {
    cookie: '',
    async keep(matches = [], forget = [], headers = {}) {
      const request = { body: { matches, forget }, headers: { cookie: browser.cookie, ...headers } };
      const answer = await call(origin, 'POST', '/api/keyring', request);
      browser.set = answer.headers['set-cookie']?.[0];
      browser.cookie = browser.set?.split(';')[0] ?? browser.cookie;
      return answer.body.matches ?? answer.code;
    },
  };
  return browser;
}

const asHost = ({ id, tokens, hostToken, invite }) => ({ id, secrets: [tokens[0], hostToken, invite] });
const asGuest = ({ id, tokens }) => ({ id, secrets: [tokens[1]] });

test("the cookie alone gives back seats and the host's powers, until a match is forgotten", async () => {
  const server = await host();
  const [own, other] = [await Table.open(server), await Table.open(server)];
  const browser = browserAt(server);
  expect([await browser.keep(), browser.set]).toEqual([[], undefined]);
  await browser.keep([asHost(own)]);
  await browser.keep([asGuest(other)]);
  expect(browser.set).toMatch(/; Max-Age=34560000; Path=\/api\/keyring; HttpOnly; SameSite=Strict$/);

  const guest = { id: other.id, tokens: { 1: other.tokens[1] } };
  const { id, hostToken, invite } = own;
  expect(await browser.keep()).toEqual([guest, { id, tokens: { 0: own.tokens[0] }, hostToken, invite }]);
  expect(await browser.keep([], [own.id])).toEqual([guest]);
  expect(await browser.keep([], [other.id])).toEqual([]);
  expect(browser.set).toContain('Max-Age=0');
});

test('a page on HTTPS gets a cookie for HTTPS alone, though its proxy does not say so', async () => {
  const server = await host();
  const browser = browserAt(server);
  await browser.keep([asHost(await Table.open(server))], [], { origin: 'https://play.example.org' });
  expect(browser.set).toContain('; Secure');
});

test('a revoked token, a freed seat and a deleted match are dropped, and so is whatever proves nothing', async () => {
  const server = await host();
  const [revoked, deleted] = [await Table.open(server), await Table.open(server)];
  const freed = await Table.open(server, { seats: [human, human, human], join: false });
  for (const name of ['Ada', 'Bo']) await freed.join(name);
  const browser = browserAt(server);
  expect(await browser.keep([revoked, deleted, freed].map(asGuest))).toHaveLength(3);

  await revoked.call('POST', '/tokens', 1, { revoke: true });
  await deleted.call('DELETE', '', 'host');
  await freed.call('PUT', '/seats/1', 'host', human);
  expect(await browser.keep([{ id: revoked.id, secrets: ['a; b', revoked.invite] }])).toEqual([]);
  browser.cookie += '%00_..__';
  expect(await browser.keep()).toEqual([]);
});

test('the cookie does nothing on any other route, nor for another origin', async () => {
  const server = await host();
  const table = await Table.open(server);
  const browser = browserAt(server);
  await browser.keep([asHost(table)]);
  const headers = { cookie: browser.cookie };
  const ask = (method, path, more) => call(server.origin, method, path, { headers, ...more });

  expect((await ask('GET', `/api/matches/${table.id}`)).body.seat).toBeNull();
  expect((await ask('DELETE', `/api/matches/${table.id}`)).code).toBe('notHost');
  expect(await browser.keep([], [], { 'sec-fetch-site': 'same-site' })).toBe('otherOrigin');
  // All that another origin can send without leave, which it is never given.
  expect(await browser.keep([], [], { 'content-type': 'text/plain' })).toBe('notJson');
  expect((await ask('POST', '/api/keyring')).code).toBe('badRequest');
  expect((await ask('OPTIONS', '/api/keyring')).headers).not.toHaveProperty('access-control-allow-origin');
});

test('a full cookie keeps the latest unfinished matches', async () => {
  const server = await host();
  const tables = [];
  while (tables.length < 40) tables.push(await Table.open(server));
  await tables[0].play();
  const browser = browserAt(server);
  const kept = await browser.keep(tables.map(asHost));
  expect(kept.map(({ id }) => id)).toEqual(tables.slice(1, 33).map(({ id }) => id));
  expect(browser.set.length).toBeLessThan(4096);
});

test('behind HTTPS the cookie never travels in the clear', async () => {
  const server = await host({ trustProxy: '127.0.0.1' });
  const browser = browserAt(server);
  await browser.keep([asHost(await Table.open(server))], [], { 'x-forwarded-proto': 'https' });
  expect(browser.set).toContain('; Secure');
});
