// Keeps the browser's shelves and the player's alike.
import { canonical } from '../../../core/canonical.ts';
import { sha256Hex } from '../../../core/stream.ts';
import type { ShelfRevs, SyncedShelf } from '../../../wire/clubs.ts';
import type { WireError } from '../../../wire/match.ts';
import { SHELVES, type ShelfKey } from '../../../wire/players.ts';
import { createStore } from 'zustand/vanilla';
import { refusalOf } from '../../data/api.ts';
import { playerHere, setPlayer, type Player } from '../../data/player.ts';
import { onStored, recall, remember, rememberedKeys, unsavedKeys } from '../../data/storage.ts';
import { isNamed, mergeShelf } from '../library/merge.ts';
import type { Named } from '../library/shelf.ts';
import { asPlayer } from './calls.ts';

const GATHER_MS = 1500;
const REFRESH_MS = 60_000;

/** A shelf as the server last had it: each item's name, with a mark of its contents. */
interface Base {
  rev: number;
  marks: [string, string][];
  /** Those of a write whose reply has not come. */
  sent?: [string, string][];
  /** The names that were on the shelf before the player signed in here. */
  found?: string[];
}

const markOf = (item: Named | undefined) => item && sha256Hex(canonical(item));
const baseOf = (rev: number, items: Named[]): Base => ({ rev, marks: items.map((item) => [item.name, markOf(item)!]) });
const sameMarks = (one: Base, other: Base) => String(one.marks.toSorted()) === String(other.marks.toSorted());

export function itemsOn(key: ShelfKey): Named[] {
  const items = recall(key);
  return Array.isArray(items) ? items.filter(isNamed) : [];
}

/** What one side alone has changed or deleted stands. Where both have changed an item, ours is a `rival` of theirs. */
function merged(base: Base, ours: Named[], theirs: Named[]): { items: Named[]; rivals: Named[] } {
  const [marks, sent] = [new Map(base.marks), new Map(base.sent)];
  const rivals: Named[] = [];
  const items = [...new Set([...ours, ...theirs].map(({ name }) => name))].flatMap((name) => {
    const [our, their] = [ours, theirs].map((list) => list.find((item) => item.name === name));
    const isOurs = their !== undefined && sent.get(name) === markOf(their);
    if (isOurs || [markOf(our), marks.get(name)].includes(markOf(their))) return our ?? [];
    if (markOf(our) === marks.get(name)) return their ?? [];
    if (our && their) rivals.push(our);
    return their ?? our!;
  });
  return { items, rivals };
}

/** By shelf. They hold for one sign-in: what is deleted while signed out is not deleted for the player. */
function basesOf({ token }: Player): Partial<Record<ShelfKey, Base>> {
  const synced = recall('synced') as { device?: string; bases: Record<string, Base> } | null;
  return synced?.device === sha256Hex(token) ? synced.bases : {};
}

/** Of shelves that a full browser holds only until the tab closes. Its next visit must go by the bases that match what it stored. */
const unsavedBases = new Map<string, Base>();

async function syncShelf(player: Player, key: ShelfKey, rev: number): Promise<void> {
  const [path, slot] = [`/me/shelves/${key}`, `${player.token} ${key}`];
  const isHere = () => playerHere()?.token === player.token;
  const isUnsaved = () => unsavedKeys().includes(key);
  const store = (base: Base) =>
    remember('synced', { device: sha256Hex(player.token), bases: { ...basesOf(player), [key]: base } });
  if (!basesOf(player)[key]) store({ ...baseOf(0, []), found: itemsOn(key).map(({ name }) => name) });
  const known = () => (isUnsaved() && unsavedBases.get(slot)) || (basesOf(player)[key] ?? baseOf(0, []));
  function note(base: Base, found = known().found): void {
    unsavedBases.delete(slot);
    if (isUnsaved()) unsavedBases.set(slot, { ...base, found });
    else store({ ...base, found });
  }

  if (rev !== known().rev) {
    const theirs = await asPlayer<SyncedShelf>(path);
    if (!isHere()) return;
    // A server that was put back from a backup has not deleted what it lacks.
    const base = theirs.rev < known().rev ? baseOf(0, []) : known();
    const { items, rivals } = merged(base, itemsOn(key), theirs.items);
    remember(key, items);
    const renamed = mergeShelf(key, rivals);
    note(
      baseOf(theirs.rev, theirs.items),
      known().found?.map((name) => renamed.get(name) ?? name),
    );
  }
  const items = itemsOn(key);
  const sent = baseOf(0, items);
  if (!isHere() || sameMarks(known(), sent)) return;
  note({ ...known(), sent: sent.marks });
  const written = await asPlayer<{ rev: number }>(path, 'PUT', { rev: known().rev, items });
  if (isHere()) note({ ...sent, rev: written.rev });
}

/** Signs this device out, and takes off its shelves what came with the player and is safe with the server. */
export async function signOutHere(device: string): Promise<void> {
  await syncShelves();
  const bases = basesOf(playerHere()!);
  await asPlayer(`/me/devices/${device}`, 'DELETE');
  setPlayer(null);
  for (const key of SHELVES) {
    const { marks = [], found = [] } = bases[key] ?? {};
    const gone = new Set(marks.flatMap(([name, mark]) => (found.includes(name) ? [] : mark)));
    if (gone.size > 0)
      remember(
        key,
        itemsOn(key).filter((item) => !gone.has(markOf(item)!)),
      );
  }
  for (const key of rememberedKeys()) if (key === 'synced' || key.startsWith('invite.')) remember(key, null);
}

/** Why the last attempt failed, if it did. */
export const syncState = createStore<{ refusal: WireError | null }>(() => ({ refusal: null }));

let synced = Promise.resolve();

export function syncShelves(): Promise<void> {
  return (synced = synced.then(async () => {
    const player = playerHere();
    if (!player) return;
    let refusal: WireError | null = null;
    const failed = (error: unknown) => void (refusal = refusalOf(error));
    const listed = await asPlayer<ShelfRevs>('/me/shelves').catch(failed);
    if (listed) for (const key of SHELVES) await syncShelf(player, key, listed.revs[key] ?? 0).catch(failed);
    syncState.setState({ refusal });
  }));
}

/** From now on: soon after a change here, when the player comes back to the page, and every minute. */
export function keepShelves(): void {
  const gist = () => JSON.stringify([playerHere(), ...SHELVES.map(recall)]);
  let [seen, due] = [gist(), false];
  const run = () => void syncShelves();
  function look() {
    due = false;
    if (seen !== (seen = gist())) run();
  }
  onStored(() => {
    if (!due) setTimeout(look, GATHER_MS);
    due = true;
  });
  for (const event of ['focus', 'online']) addEventListener(event, run);
  setInterval(() => document.hidden || run(), REFRESH_MS);
  run();
}
