import { expect, test, vi } from 'vitest';
import { Table } from '../../../server/testing/client.ts';
import { Player } from '../../../server/testing/club.ts';
import { host } from '../../../server/testing/host.ts';
import { forget, heldIn } from '../../data/held-seats.ts';
import { playerHere, setPlayer } from '../../data/player.ts';
import { recall, remember } from '../../data/storage.ts';
import { inBrowser, storageOf } from '../../data/testing/browser.ts';
import { backupOf } from '../library/backup.ts';
import { mergeValue } from '../library/merge.ts';
import { myMatches } from '../online/my-matches.ts';
import { signOutHere, syncShelves, syncState } from './sync.ts';

const { fetch } = globalThis;

async function twoDevices() {
  const server = await host();
  vi.stubGlobal('fetch', (path, request) => fetch(server.origin + path, request));
  const ada = await Player.make(server, 'Ada');
  const [desk, phone] = [ada, await ada.anotherDevice()].map((device) => {
    const storage = inBrowser();
    setPlayer(device);
    /** Changes the maps on this device, syncs, and gives them. */
    return async (maps = undefined) => {
      inBrowser(storage);
      if (maps) remember('maps', maps);
      await syncShelves();
      expect(syncState.getState().refusal).toBeNull();
      return recall('maps')?.toSorted((a, b) => a.name.localeCompare(b.name));
    };
  });
  return { server, ada, desk, phone };
}

const map = (name, size = 1) => ({ size, name });

test('what one device adds, changes or deletes, the other does too', async () => {
  const { desk, phone } = await twoDevices();
  await desk([map('a'), map('b')]);
  expect(await phone([map('c')])).toEqual([map('a'), map('b'), map('c')]);
  expect(await desk([map('a', 2)])).toEqual([map('a', 2), map('c')]);
  expect(await phone()).toEqual([map('a', 2), map('c')]);
});

test('two changes to one thing keep both, and a change outlasts a deletion', async () => {
  const { desk, phone } = await twoDevices();
  await desk([map('a'), map('b')]);
  await phone();
  await desk([map('a', 2)]);
  const all = [map('a', 2), map('a 2', 3), map('b', 3)];
  expect(await phone([map('a', 3), map('b', 3)])).toEqual(all);
  expect(await desk()).toEqual(all);
  expect(await phone()).toEqual(all);
});

/** One browser that Ada signs in to, and her desk. */
async function borrowed(storage = storageOf()) {
  const { ada, desk, server } = await twoDevices();
  await desk([map('a')]);
  async function signIn() {
    const device = await ada.anotherDevice();
    inBrowser(storage);
    setPlayer(device);
    await syncShelves();
    return (await device.do('GET /me')).devices.find(({ current }) => current).id;
  }
  return { server, desk, signIn, storage };
}

test("signing out takes away the player's things, and leaves those that were here", async () => {
  const { desk, signIn } = await borrowed(storageOf({ 'starbanner.maps': JSON.stringify([map('here'), map('a', 2)]) }));
  const device = await signIn();
  remember('maps', [...recall('maps'), map('new')]);
  remember('invite.club', { invite: 'secret' });
  await signOutHere(device);
  expect([playerHere(), recall('invite.club'), recall('maps')]).toEqual([null, null, [map('a 2', 2), map('here')]]);
  expect(await desk()).toEqual([map('a'), map('a 2', 2), map('here'), map('new')]);
});

test('what is deleted from a browser while it is signed out stays with the player', async () => {
  const { desk, signIn } = await borrowed();
  await signIn();
  setPlayer(null);
  remember('maps', []);
  await signIn();
  expect(await desk()).toEqual([map('a')]);
});

test('changes that a full browser could only send all arrive, and are not undone by its next visit', async () => {
  const { desk, signIn, storage } = await borrowed(storageOf({}, 3000));
  await signIn();
  const [kept, large] = [recall('maps'), [map('a', 'x'.repeat(5000))]];
  for (const maps of [[map('a', 'y'.repeat(5000))], large]) {
    remember('maps', maps);
    await syncShelves();
  }
  // A reload leaves only what was stored.
  remember('maps', kept);
  inBrowser(storageOf({ ...storage }));
  await syncShelves();
  expect(await desk()).toEqual(large);
});

test("a device whose reply was lost does not take its own change for another's", async () => {
  const { server, desk, signIn } = await borrowed();
  await signIn();
  remember('maps', [map('a', 2)]);
  vi.stubGlobal('fetch', async (path, request) => {
    const reply = await fetch(server.origin + path, request);
    return request.method === 'PUT' ? Promise.reject(new TypeError('The reply was lost.')) : reply;
  });
  await syncShelves();
  vi.stubGlobal('fetch', (path, request) => fetch(server.origin + path, request));
  remember('maps', [map('a', 3)]);
  await syncShelves();
  expect(await desk()).toEqual([map('a', 3)]);
});

test('a backup adds nothing that has come from the server already', async () => {
  await (await borrowed()).signIn();
  mergeValue('maps', [map('a')]);
  expect(recall('maps')).toEqual([map('a')]);
});

test("a player's seats come to a device, stay out of its backups, and go with the player", async () => {
  const { server, ada, desk } = await twoDevices();
  const table = await Table.open(server);
  await ada.do(`PUT /me/matches/${table.id}`, { token: table.tokens[1] });
  await desk();
  expect(await myMatches()).toMatchObject([{ seats: [1], held: { tokens: { 1: ada.token } } }]);
  expect(JSON.stringify(backupOf([]))).not.toContain(ada.token);
  forget(table.id);
  expect(await myMatches()).toEqual([]);
  setPlayer(null);
  expect(heldIn(table.id).tokens).toEqual({});
});
