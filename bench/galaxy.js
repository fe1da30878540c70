// The cost of Galaxy's engine and bots. Times are processor time, which a busy machine disturbs least.
// It runs the built code, with no loader, whose memory would count: `npm run bench -- galaxy`.
import { botSeats, playBout } from '../dist/bots/arena.js';
import { galaxyBots } from '../dist/bots/galaxy/bots.js';
import { resolveRules } from '../dist/core/match.js';
import { galaxy } from '../dist/games/galaxy/galaxy.js';
import { conquestChance } from '../dist/games/galaxy/odds.js';
import { optionsSchema } from '../dist/games/galaxy/rules.js';

const GAMES = 200;

function millisecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const against = (value, target, unit) =>
  `${value.toFixed(1)} ${unit} (${(value / target).toFixed(2)} of the ${target} ${unit} allowed)`;

// Each run has dice rules of its own, more of them than are remembered, so that none is helped by an earlier one.
const fleet = { troops: 100, ships: { fighter: 2, corvette: 2, destroyer: 2 } };
const coldOdds = Array.from({ length: 36 }, (_, run) => {
  const combat = { corvetteBonus: 1 + (run % 3), classicDefenceDice: 1 + (Math.floor(run / 3) % 3) };
  const rules = optionsSchema.parse({ combat });
  return millisecondsOf(() => conquestChance(fleet, fleet, rules));
});
console.log(
  `Exact odds, 100 against 100, six ships a side, nothing remembered: ${against(median(coldOdds), 10, 'ms')}`,
);

const levels = ['normal', 'normal', 'normal', 'normal'];
for (const style of ['turns', 'simultaneous']) {
  const rules = resolveRules(galaxy, botSeats(levels), { style }).value;
  const times = Array.from({ length: GAMES }, (_, game) =>
    millisecondsOf(() => playBout({ game: galaxy, bots: galaxyBots, rules, levels, seed: `bench/${game}` })),
  );
  const mean = times.reduce((sum, time) => sum + time) / GAMES;
  console.log(`Four normal bots, ${style}, mean of ${GAMES} games: ${against(mean, 100, 'ms')}`);
}
console.log(`Most memory held: ${against(process.resourceUsage().maxRSS / 1024, 200, 'MB')}`);
