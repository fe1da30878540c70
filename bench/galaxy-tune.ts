// Tunes the doctrine on which Galaxy's hard bot builds, by self-play, and writes it to learned.json.
// Each step plays two doctrines that lie on either side of the present one, and moves toward the winner (SPSA).
import { NORMAL } from '../src/bots/galaxy/doctrine.ts';
import { plannerOf } from '../src/bots/galaxy/planner.ts';
import { fastDice } from '../src/core/dice.ts';
import { learn, learned, playOut, STYLES } from './galaxy-games.ts';

const STEPS = Number(process.argv[2] ?? 3000);
const RATE = 0.035;

/** For each figure: its least, its most, and how far to either side it is tried. */
const RANGES = {
  attackFrom: [0.05, 0.9, 0.15],
  attackUpTo: [0.3, 0.98, 0.15],
  surgeFrom: [0.05, 0.9, 0.2],
  retreatBelow: [0.01, 0.6, 0.12],
  upkeepShare: [0.3, 1.5, 0.25],
  shipsPerPlanet: [0, 2, 0.3],
  recruitUpTo: [6000, 16_000, 2500],
  transferUpTo: [0, 8, 1.5],
  transferBeyond: [0, 4, 1],
  transferTroops: [1, 12, 2],
  reserve: [0, 40_000, 3000],
  relayFrom: [1, 8, 1.5],
  escort: [1, 3, 0.6],
  caution: [0, 3, 0.5],
  overkill: [-3, 3, 1],
  tradeAt: [3, 6, 1],
  capitalWorth: [0, 50_000, 7000],
  sectorWeight: [0, 4, 0.7],
  killWorth: [0, 15_000, 2000],
};
const WHOLE = new Set(['transferUpTo', 'transferBeyond', 'transferTroops', 'relayFrom', 'escort', 'tradeAt']);

const within = (name, value) => Math.max(RANGES[name][0], Math.min(RANGES[name][1], value));
const mapFigures = (value) => Object.fromEntries(Object.keys(RANGES).map((name) => [name, within(name, value(name))]));
const playable = (figures) =>
  mapFigures((name) => (WHOLE.has(name) ? Math.round(figures[name]) : +figures[name].toPrecision(3)));

let figures = mapFigures((name) => learned.doctrine[name] ?? NORMAL[name]);
const dice = fastDice('tune');
for (let step = 0; step < STEPS; step++) {
  const nudge = Object.fromEntries(
    Object.entries(RANGES).map(([name, [, , by]]) => [name, dice.roll(2) === 1 ? by : -by]),
  );
  const [up, down] = [1, -1].map((sign) =>
    plannerOf({ ...NORMAL, ...playable(mapFigures((name) => figures[name] + sign * nudge[name])) }),
  );
  // The same dice with the seats swapped cancel the luck of the start.
  const lead = [
    [up, down],
    [down, up],
  ].reduce((sum, pair) => {
    const bots = step % 4 === 3 ? [...pair, ...pair] : pair;
    const winner = playOut(bots, { style: STYLES[step % 3 === 0 ? 1 : 0] }, `tune/${step}`).board.ending?.winners[0];
    return sum + (winner === undefined ? 0 : bots[winner] === up ? 0.5 : -0.5);
  }, 0);
  figures = mapFigures((name) => figures[name] + RATE * (2 - (1.5 * step) / STEPS) * lead * nudge[name]);
  if ((step + 1) % 250 === 0) console.error(step + 1, Object.values(playable(figures)).join(' '));
}
await learn({ doctrine: playable(figures) });
