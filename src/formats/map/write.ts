import type { GalaxyMap } from '../../games/galaxy/map.ts';

/** A map as a file, with a line for each sector, planet and lane. */
export function mapText({ format, name, sectors, planets, lanes }: GalaxyMap): string {
  const lists = Object.entries({ sectors, planets, lanes }).map(
    ([key, items]) => `  "${key}": [\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`,
  );
  return `{\n  "format": ${format},\n  "name": ${JSON.stringify(name)},\n${lists.join(',\n')}\n}\n`;
}
