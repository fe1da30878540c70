/** The first of the items with the highest score. There must be one. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let chosen: Item = items[0]!;
  let highest = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points > highest) [chosen, highest] = [item, points];
  }
  return chosen;
}

/** The same, where there may be none. */
export const best: <Item>(items: readonly Item[], score: (item: Item) => number) => Item | undefined = bestOf;
