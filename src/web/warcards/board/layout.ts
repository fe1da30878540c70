import {
  areaAt,
  areaCount,
  enemyOf,
  LINES,
  reserveOf,
  type Area,
  type Battle,
  type Side,
  type Unit,
  type UnitId,
} from '../../../games/warcards/index.ts';
import { fit, pack, type Box, type Ranks, type Spot } from './packing.ts';

export interface Layout {
  width: number;
  height: number;
  field: Box;
  /** By area. */
  areas: Box[];
  cards: Map<UnitId, Spot>;
  /** Where the engaged cards of an area meet. */
  fronts: Map<Area, number>;
}

export interface Room {
  width: number;
  height: number;
  /** The table grows beyond its room, and scrolls, sooner than make a card smaller than this. */
  smallest: number;
}

/** Below this size, crowded lines and columns take room from the others. */
const COMFORTABLE = 66;
const LARGEST = 132;
const EMPTY_RESERVE = 34;
const NARROWEST = 34;
const MOST_GROWTH = 30;

/** Until a unit is deployed it waits in its reserve. */
export const shownIn = ({ rules }: Battle, unit: Unit): Area | null =>
  unit.area ?? (unit.fate === 'fighting' ? reserveOf(rules, unit.side) : null);

function ranksOf(battle: Battle, near: Side): Ranks[] {
  const ranks = Array.from({ length: areaCount(battle.rules) }, (): Ranks => [[], [], [], []]);
  for (const unit of battle.units) {
    const area = shownIn(battle, unit);
    if (area !== null) ranks[area]![unit.side === near ? (unit.engaged ? 2 : 3) : unit.engaged ? 1 : 0].push(unit.id);
  }
  return ranks;
}

/** Splits a length by weight, and gives each part its start and its length. */
function share(start: number, length: number, weights: number[]): [number, number][] {
  const least = Math.min(NARROWEST, length / weights.length);
  const unit = (length - least * weights.length) / weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => [(start += least + weight * unit) - least - weight * unit, least + weight * unit]);
}

/** `stretch` 0 gives an even grid; more gives a crowded line or column more than its share. */
function gridOf({ rules }: Battle, ranks: Ranks[], near: Side, field: Box, stretch: number): Box[] {
  const columns = Array.from({ length: rules.columns }, (_, place) => (near === 0 ? place : rules.columns - 1 - place));
  const lines = Array.from({ length: LINES }, (_, place) => (near === 0 ? LINES - 1 - place : place));
  const need = (line: number, column: number) =>
    ranks[areaAt(rules, line, column)]!.reduce((sum, rank) => sum + (rank.length && rank.length + 0.5), 0);
  const weight = (needs: number[]) => Math.max(0.3, ...needs) ** stretch;
  const across = share(
    field.x,
    field.width,
    columns.map((column) => weight(lines.map((line) => need(line, column)))),
  );
  const down = share(
    field.y,
    field.height,
    lines.map((line) => weight(columns.map((column) => need(line, column)))),
  );
  const boxes: Box[] = [];
  for (const [row, [y, height]] of down.entries()) {
    for (const [place, [x, width]] of across.entries()) {
      boxes[areaAt(rules, lines[row]!, columns[place]!)] = { x, y, width, height };
    }
  }
  return boxes;
}

function arrange(battle: Battle, ranks: Ranks[], near: Side, width: number, height: number, smallest: number) {
  const { rules } = battle;
  const margin = width > 700 ? 14 : 3;
  const inner = width - 2 * margin;
  const largest = Math.max(76, Math.min(LARGEST, inner / rules.columns / 2 - 5, height / 7.4));

  const reserveDepth = (side: Side, part: number) => {
    const { depth } = fit(
      ranks[reserveOf(rules, side)]!,
      { width: inner, height: height * part },
      Math.min(largest, height * part * 0.75),
    );
    return Math.max(EMPTY_RESERVE + margin, depth + 8 + margin / 2);
  };
  // An army that is being deployed is the thing to look at.
  const part = (side: Side) =>
    battle.round > 0 ? 0.13 : ranks[reserveOf(rules, side)]!.flat().length > 12 ? 0.24 : 0.18;
  const top = reserveDepth(enemyOf(near), part(enemyOf(near)));
  const bottom = reserveDepth(near, part(near));
  const field = { x: margin, y: top, width: inner, height: height - top - bottom };

  const sizeIn = (boxes: Box[]) =>
    Math.min(
      largest,
      ...boxes.map((box, area) => (ranks[area]!.flat().length ? fit(ranks[area]!, box, largest).size : largest)),
    );
  const grids = [0, 0.35, 0.7, 1].map((stretch) => gridOf(battle, ranks, near, field, stretch));
  const areas =
    grids.find((grid) => sizeIn(grid) >= Math.max(COMFORTABLE, smallest)) ??
    grids.reduce((best, grid) => (sizeIn(grid) > sizeIn(best) ? grid : best));
  areas[reserveOf(rules, enemyOf(near))] = { x: margin, y: 0, width: inner, height: top };
  areas[reserveOf(rules, near)] = { x: margin, y: height - bottom, width: inner, height: bottom };
  return { width, height, field, areas, largest: Math.max(largest, smallest), size: sizeIn(areas) };
}

/** Where every area and card lies, in pixels, with the `near` side at the bottom. */
export function layOut(battle: Battle, near: Side, { width, height, smallest }: Room): Layout {
  const ranks = ranksOf(battle, near);
  let table = arrange(battle, ranks, near, width, height, smallest);
  for (let step = 1; table.size < smallest && step <= MOST_GROWTH; step++) {
    // It grows sideways first: scrolling one way is easier than two.
    table = arrange(battle, ranks, near, width * 1.12 ** step, height * 1.12 ** Math.max(0, step - 4), smallest);
  }
  const packed = table.areas.map((box, area) => pack(ranks[area]!, box, table.largest));
  return {
    ...table,
    cards: new Map(packed.flatMap(({ spots }) => spots)),
    fronts: new Map(packed.flatMap(({ front }, area) => (front === null ? [] : [[area, front]]))),
  };
}

/** What lies under a point. */
export function findAt({ areas, cards }: Layout, x: number, y: number): { area: Area | null; unit: UnitId | null } {
  const covers = (box: Box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  const area = areas.findIndex(covers);
  const card = [...cards].find(([, spot]) => covers({ ...spot, width: spot.size, height: spot.size }));
  return { area: area < 0 ? null : area, unit: card?.[0] ?? null };
}
