import { canonical } from '../../../core/canonical.ts';
import { sha256Hex } from '../../../core/stream.ts';
import { askToPersist, recall, remember } from '../../data/storage.ts';

export interface Named {
  name: string;
}

interface ShelfSpec<Item> {
  key: string;
  maxName: number;
  /** Checks what was stored, by this release or any other. Null if it does not read. */
  read(this: void, json: unknown): Item | null;
}

/** Where an item went. One that is not `lasting` is held only until the tab closes: the browser refused to store it. */
export interface Shelved {
  name: string;
  lasting: boolean;
}

/** Things of one kind that are kept in this browser, each under a name of its own. */
export interface Shelf<Item extends Named> {
  /** Newest first. One that does not read is passed over, and left in place. */
  list(this: void): Item[];
  /** Keeps an item, under a numbered name if a different one has its name. */
  add(this: void, item: Item): Shelved;
  /** Keeps an item in place of the one that is called `name`. */
  replace(this: void, name: string, item: Item): Shelved;
  /** Tells one saved version of the item that is called `name` from another. Null if there is no such item. */
  markOf(this: void, name: string): string | null;
  /** Saves an item over the version that its editor opened. If another tab has saved over that since, both are kept. */
  saveOver(this: void, mark: string | null, item: Item): Shelved;
  forget(this: void, name: string): void;
}

const nameIn = (json: unknown) => (json as Partial<Named> | null)?.name;

export function shelfOf<Item extends Named>({ key, maxName, read }: ShelfSpec<Item>): Shelf<Item> {
  let listed = { text: '', items: [] as Item[] };

  function stored(): unknown[] {
    const list = recall(key);
    return Array.isArray(list) ? list : [];
  }

  const without = (name: string) => stored().filter((json) => nameIn(json) !== name);
  const alike = (a: unknown, b: unknown) => canonical(read(a)) === canonical(read(b));

  function put(item: Item, others: unknown[]): Shelved {
    askToPersist();
    for (let copy = 1; ; copy++) {
      const suffix = copy === 1 ? '' : ` ${copy}`;
      const named = { ...item, name: item.name.slice(0, maxName - suffix.length) + suffix };
      const namesake = others.find((json) => nameIn(json) === named.name);
      if (namesake && !alike(namesake, named)) continue;
      return { name: named.name, lasting: remember(key, [named, ...others.filter((json) => json !== namesake)]) };
    }
  }

  function markOf(name: string): string | null {
    const json = stored().find((json) => nameIn(json) === name);
    return json === undefined ? null : sha256Hex(JSON.stringify(json));
  }

  return {
    markOf,
    saveOver: (mark, item) => put(item, mark !== null && mark === markOf(item.name) ? without(item.name) : stored()),
    list() {
      // Another tab may have written, so storage is read each time. React needs the same list while nothing has changed.
      const list = stored();
      const text = JSON.stringify(list);
      if (text !== listed.text) listed = { text, items: list.map(read).filter((item) => item !== null) };
      return listed.items;
    },
    add: (item) => put(item, stored()),
    replace: (name, item) => put(item, without(name)),
    forget: (name) => void remember(key, without(name)),
  };
}
