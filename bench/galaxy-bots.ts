// How strong Galaxy's bots are, on seeds that no tuning uses. Name rows to run only those.
import { galaxyBots } from '../src/bots/galaxy/bots.ts';
import { NORMAL } from '../src/bots/galaxy/doctrine.ts';
import { plannerOf } from '../src/bots/galaxy/planner.ts';
import { intervalOf } from '../src/bots/tournament.ts';
import { playOut } from './galaxy-games.ts';
import { bigStack } from './galaxy-stack.ts';

const { hard, normal, easy, random } = galaxyBots;
const leaning = (figures) => plannerOf({ ...NORMAL, ...figures });

const rush = leaning({
  attackFrom: 0.01,
  attackUpTo: 0.4,
  surgeFrom: 0.01,
  retreatBelow: 0,
  killWorth: 20_000,
  shipsPerPlanet: 0,
});
const turtle = leaning({ attackFrom: 0.9, attackUpTo: 0.97, surgeFrom: 0.95, sectorWeight: 5 });
const allShips = leaning({ recruitUpTo: 0, shipsPerPlanet: 10, upkeepShare: 1.2 });

/** The first bot is the one measured. Rows with both styles alternate between them. */
const BOTH = ['turns', 'simultaneous'];
const ROWS = {
  'easy-random': { bots: [easy, random], styles: BOTH, games: 400, target: 0.95 },
  'normal-easy-turns': { bots: [normal, easy], styles: ['turns'], games: 400, target: 0.7 },
  'normal-easy-simultaneous': { bots: [normal, easy], styles: ['simultaneous'], games: 400, target: 0.7 },
  turns: { bots: [hard, normal], styles: ['turns'], games: 400, target: 0.75 },
  simultaneous: { bots: [hard, normal], styles: ['simultaneous'], games: 400, target: 0.75 },
  four: { bots: [hard, normal, normal, normal], styles: BOTH, games: 400, target: 0.5 },
  rush: { bots: [hard, rush], styles: BOTH, games: 100, target: 0.75 },
  turtle: { bots: [hard, turtle], styles: BOTH, games: 100, target: 0.75 },
  ships: { bots: [hard, allShips], styles: BOTH, games: 100, target: 0.75 },
  stack: { bots: [hard, bigStack], styles: BOTH, games: 100, target: 0.75 },
  'full-effort': { bots: [hard, normal], styles: ['turns'], games: 60, target: 0.75, effort: 1 },
};

/** Adds up the processor time of each of a bot's turns. */
function timed(bot, turns) {
  let round = 0;
  return {
    decide(view, ...rest) {
      if (view.board.round !== round) turns.push(0);
      round = view.board.round;
      const before = process.cpuUsage();
      const action = bot.decide(view, ...rest);
      turns[turns.length - 1] += process.cpuUsage(before).user / 1000;
      return action;
    },
  };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS)) {
  const { bots, styles, games, target, effort = 0.1 } = ROWS[name];
  const turns = [];
  let [wins, decided] = [0, 0];
  for (let game = 0; game < games; game++) {
    const seat = game % bots.length;
    const table = bots.slice(1).toSpliced(seat, 0, timed(bots[0], turns));
    const style = styles[Math.floor(game / bots.length) % styles.length];
    const winners = playOut(table, { style }, `measure/${name}/${game}`, { effort }).board.ending?.winners ?? [];
    if (winners.length === 1) decided++;
    if (winners.length === 1 && winners[0] === seat) wins++;
  }
  turns.sort((a, b) => a - b);
  const share = `${wins} of ${decided} decided in ${games}: ${percent(wins / decided)} (${intervalOf(wins, decided).map(percent).join(' to ')})`;
  console.log(
    `${name}: ${share}, target ${percent(target)}; a turn: median ${turns[turns.length >> 1].toFixed(0)} ms, longest ${turns.at(-1).toFixed(0)} ms`,
  );
}
