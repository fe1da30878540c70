// Times each kind of action, in games of a given size.
import { botSeats, diceSeedOf, playBout } from '../../dist/bots/arena.js';
import { botsOf } from '../../dist/bots/registry.js';
import { Match, resolveRules } from '../../dist/core/match.js';
import { streamOf } from '../../dist/core/stream.js';
import { KNOWN_GALAXY } from '../../dist/games/galaxy/map.js';
import { gameNamed } from '../../dist/games/registry.js';
import { ARMIES, DEFAULT_ARMY } from '../../dist/games/warcards/index.js';

const REPLAYS = 7;

/** Copies of the standard map, each joined to the next by a lane from every sixth planet. */
function mapTimes(size) {
  const { sectors, planets, lanes } = KNOWN_GALAXY;
  const map = { ...KNOWN_GALAXY, sectors: [], planets: [], lanes: [] };
  for (let copy = 0; copy < size; copy++) {
    const named = (name, number = copy) => `${name} ${number}`;
    map.sectors.push(...sectors.map((sector) => ({ ...sector, name: named(sector.name) })));
    map.planets.push(
      ...planets.map((planet) => ({ ...planet, name: named(planet.name), sector: named(planet.sector) })),
    );
    map.lanes.push(...lanes.map((lane) => lane.map((end) => named(end))));
    const gates = copy === 0 ? [] : planets.filter((_, id) => id % 6 === 0);
    map.lanes.push(...gates.map(({ name }) => [named(name, copy - 1), named(name)]));
  }
  return map;
}

const armyTimes = (size) => ({
  units: ARMIES[DEFAULT_ARMY].units.map((line) => ({ ...line, count: (line.count ?? 1) * size })),
});

const TABLES = {
  galaxy: { players: 4, options: (size) => ({ map: mapTimes(size), roundLimit: 40 }) },
  warcards: { players: 2, options: (size) => ({ armies: [armyTimes(size)] }) },
};

/** For each type of action, and for `all`: how many there were, their events, and their microseconds. */
export function timeActions(id, size, games) {
  const game = gameNamed(id);
  const levels = new Array(TABLES[id].players).fill('normal');
  const rules = resolveRules(game, botSeats(levels), TABLES[id].options(size)).value;
  const logs = Array.from({ length: games }, (_, index) => {
    const seed = `growth/${index}`;
    const entries = [];
    playBout({ game, bots: botsOf(id), rules, levels, seed, onEntry: (entry) => entries.push(entry) });
    return { seed, moves: entries.slice(1).map((entry) => ({ entry, least: Infinity })) };
  });
  // An action is too short for the processor's clock. Its quickest replay is the one that nothing interrupted.
  for (let replay = 0; replay < REPLAYS; replay++) {
    for (const { seed, moves } of logs) {
      const match = Match.setUp(game, rules, botSeats(levels), streamOf(diceSeedOf(seed)));
      match.start();
      for (const move of moves) {
        const start = performance.now();
        match.act(move.entry.seat, move.entry.action);
        move.least = Math.min(move.least, performance.now() - start);
      }
    }
  }
  const totals = {};
  for (const { entry, least } of logs.flatMap(({ moves }) => moves)) {
    for (const type of ['all', entry.action.type]) {
      const total = (totals[type] ??= { count: 0, events: 0, micros: 0 });
      total.count++;
      total.events += entry.events.length;
      total.micros += 1000 * least;
    }
  }
  return totals;
}
