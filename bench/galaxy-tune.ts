// `galaxy-tune.ts STYLE [STEPS]` tunes the doctrine on which the hard bot builds in that style, into learned.json.
// Each step plays two doctrines that lie on either side of the present one, and moves toward the winner (SPSA).
import { galaxyBots } from '../src/bots/galaxy/bots.ts';
import { NORMAL } from '../src/bots/galaxy/doctrine.ts';
import { plannerOf } from '../src/bots/galaxy/planner.ts';
import { fastDice } from '../src/core/dice.ts';
import { learn, learned, playOut, STYLES } from './galaxy-games.ts';

const [, , STYLE, STEPS = 3000] = process.argv;
if (!STYLES.includes(STYLE)) throw new Error(`Name a style: ${STYLES.join(' or ')}.`);
const RATE = 0.035;

/** For each figure: its least, its most, and how far to either side it is tried. */
const RANGES = {
  attackFrom: [0.05, 0.9, 0.15],
  attackUpTo: [0.3, 0.98, 0.15],
  surgeFrom: [0.05, 0.9, 0.2],
  retreatBelow: [0.01, 0.6, 0.12],
  upkeepShare: [0.3, 2.5, 0.3],
  shipsPerPlanet: [0, 2, 0.3],
  recruitUpTo: [6000, 30_000, 3500],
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
  envy: [-3, 3, 0.8],
};
const WHOLE = new Set(['transferUpTo', 'transferBeyond', 'transferTroops', 'relayFrom', 'escort', 'tradeAt']);

const within = (name, value) => Math.max(RANGES[name][0], Math.min(RANGES[name][1], value));
const mapFigures = (value) => Object.fromEntries(Object.keys(RANGES).map((name) => [name, within(name, value(name))]));
const playable = (figures) =>
  mapFigures((name) => (WHOLE.has(name) ? Math.round(figures[name]) : +figures[name].toPrecision(3)));

const winnerOf = (bots, step) => bots[playOut(bots, { style: STYLE }, `tune/${step}`).board.ending?.winners[0]];

/** How far `up` is ahead of `down`, from -1 to 1. Two games on the same dice cancel the luck of the start. */
const TRIALS = {
  turns(up, down, step) {
    const table = (...pair) => (step % 4 === 3 ? [...pair, ...pair] : pair);
    const winners = [winnerOf(table(up, down), step), winnerOf(table(down, up), step)];
    return winners.reduce((lead, winner) => lead + (Number(winner === up) - Number(winner === down)) / 2, 0);
  },
  // Duels in this style are won with room to spare, so it trains for a table of four.
  simultaneous(up, down, step) {
    const others = new Array(3).fill(galaxyBots.normal);
    const won = (bot) => Number(winnerOf(others.toSpliced(step % 4, 0, bot), step) === bot);
    return won(up) - won(down);
  },
};

let figures = mapFigures((name) => learned.doctrines[STYLE][name] ?? NORMAL[name]);
const dice = fastDice('tune');
for (let step = 0; step < STEPS; step++) {
  const nudge = Object.fromEntries(
    Object.entries(RANGES).map(([name, [, , by]]) => [name, dice.roll(2) === 1 ? by : -by]),
  );
  const [up, down] = [1, -1].map((sign) =>
    plannerOf({ ...NORMAL, ...playable(mapFigures((name) => figures[name] + sign * nudge[name])) }),
  );
  const lead = TRIALS[STYLE](up, down, step);
  figures = mapFigures((name) => figures[name] + RATE * (2 - (1.5 * step) / STEPS) * lead * nudge[name]);
  if ((step + 1) % 250 === 0) console.error(step + 1, Object.values(playable(figures)).join(' '));
}
await learn({ doctrines: { ...learned.doctrines, [STYLE]: playable(figures) } });
