import { MAX_KEYRING_MATCHES, type KeepKeys, type Keyring } from '../../wire/keyring.ts';
import { api } from './api.ts';
import { clearForgotten, forgottenMatches, heldIn, heldMatches, restore, secretsOf, type Held } from './held-seats.ts';
import { onStored } from './storage.ts';
import { isDeviceToken } from '../../wire/players.ts';
import { playerHere, setPlayer } from './player.ts';

type Keys = KeepKeys & { forget: string[] };

const ownSecrets = (held: Held) => secretsOf(held).filter((secret) => !isDeviceToken(secret));

function keysHeld(): Keys {
  const matches = heldMatches()
    .filter((held) => ownSecrets(held).length > 0)
    .toSorted((a, b) => Number(a.over ?? false) - Number(b.over ?? false))
    .slice(0, MAX_KEYRING_MATCHES)
    .map((held) => ({ id: held.id, secrets: [...ownSecrets(held), ...(held.invite ? [held.invite] : [])] }));
  return { player: playerHere()?.token, matches, forget: forgottenMatches().slice(0, MAX_KEYRING_MATCHES) };
}

/** The order changes whenever a match is opened, which is no reason to tell the server. */
const gistOf = ({ player, matches, forget }: Keys): string =>
  [player, ...matches.map(({ id, secrets }) => [id, ...secrets].join()).sort(), ...forget].join(' ');

/** Long enough that a busy game looks through its seats only now and then. */
const GATHER_MS = 200;

let told: string | null = null;
let exchanged = Promise.resolve();

async function exchange(): Promise<void> {
  const body = keysHeld();
  if (gistOf(body) === told) return;
  const { player, matches } = await api<Keyring>('/api/keyring', { method: 'POST', body });
  told = gistOf({ ...body, forget: [] });
  if (body.forget.length > 0) clearForgotten(body.forget);
  if (player && !body.player && !playerHere()) setPlayer(player);
  const forgotten = forgottenMatches();
  // A match that has become the player's must not go back to its own tokens.
  for (const keys of matches)
    if (!forgotten.includes(keys.id) && !secretsOf(heldIn(keys.id)).some(isDeviceToken)) restore(keys);
}

/** Keeps a copy of this browser's seats in the server's cookie, and takes back from it those that storage has lost. */
export function keepKeyring(): void {
  let due = false;
  function run() {
    due = false;
    // After a failure the next write, or the next visit, tries again.
    exchanged = exchanged.then(exchange).catch(() => {});
  }
  run();
  addEventListener('online', run);
  onStored(() => {
    if (!due) setTimeout(run, GATHER_MS);
    due = true;
  });
}

/** Resolves once the cookie has given back what it can. */
export const seatsRestored = (): Promise<void> => exchanged;
