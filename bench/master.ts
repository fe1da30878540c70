// How the master bot fares, on seeds that no training uses: node bench/compiled.js bench/master.ts ROW GAMES [EFFORT] [MAP FILE]...
// Seats rotate, and a draw counts as not won. Both sides think at the same effort, which is the page's unless given.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { botSeats, playBout } from '../src/bots/arena.ts';
import { NORMAL } from '../src/bots/galaxy/doctrine.ts';
import { plannerOf } from '../src/bots/galaxy/planner.ts';
import { botsOf, coachOf } from '../src/bots/registry.ts';
import { intervalOf } from '../src/bots/tournament.ts';
import { withFieldClaimed } from '../src/bots/warcards/leaving.ts';
import { anyBattle, anySiege } from '../src/bots/warcards/testing/bouts.ts';
import { ONE_IDEA } from '../src/bots/warcards/testing/one-idea.ts';
import { fastDice } from '../src/core/dice.ts';
import { resolveRules } from '../src/core/match.ts';
import { valueOf } from '../src/core/testing/sitting.ts';
import { readMap } from '../src/formats/map/read.ts';
import { alternating } from '../src/games/galaxy/teams.ts';
import { gameNamed } from '../src/games/registry.ts';
import { ARMY_IDS, warCards } from '../src/games/warcards/index.ts';
import { bigStack } from './galaxy-stack.ts';
import { percent } from './report.ts';

const [name, count, typed = '1', ...files] = process.argv.slice(2);
const [games, effort] = [Number(count), Number(typed)];
const maps = files.map((file) => valueOf(readMap(readFileSync(file), basename(file))).map);

const nth = (items, index) => items[index % items.length];
const inBothStyles = (more) => (deal) => ({ style: nth(['turns', 'simultaneous'], deal), ...more(deal) });
const mirror = (deal) => ({ armies: [nth(ARMY_IDS, deal)] });
const atAQuarter = (bot) => ({
  decide: (view, seat, { dice }) => bot.decide(view, seat, { dice, effort: effort / 4 }),
});
const leaning = (figures) => plannerOf({ ...NORMAL, ...figures });

/** Stands its ground until blood is drawn, so that the master must come to it, and then fights as `hard`. */
const ambush = {
  decide(view, side, thinking) {
    const choices = warCards.choices(view, side);
    const waits = choices.decision === 'move' && view.lastBlood === 0 && !view.units.some(({ engaged }) => engaged);
    if (!waits) return botsOf('warcards').hard.decide(view, side, thinking);
    return { type: 'move', moves: withFieldClaimed(view, side, choices, []), confirm: true };
  },
};

const TRICKS = {
  galaxy: {
    rush: leaning({ attackFrom: 0.01, attackUpTo: 0.4, surgeFrom: 0.01, killWorth: 20_000, relayFrom: 1 }),
    capitals: leaning({ attackFrom: 0.2, surgeFrom: 0.1, capitalWorth: 200_000, relayFrom: 1, overkill: 3 }),
    ships: leaning({ recruitUpTo: 0, shipsPerPlanet: 10, upkeepShare: 1.2 }),
    stack: bigStack,
  },
  warcards: { ...ONE_IDEA, ambush },
};

/** `options` are for one deal, which is played from each seat. `seats` is where the master may sit. */
const ROWS = {
  turns: { game: 'galaxy', options: () => ({ style: 'turns' }) },
  simultaneous: { game: 'galaxy', options: () => ({ style: 'simultaneous' }) },
  four: { game: 'galaxy', players: 4, options: inBothStyles(() => ({})) },
  maps: { game: 'galaxy', options: inBothStyles((deal) => ({ map: nth(maps, deal) })) },
  teams: { game: 'galaxy', players: 4, partners: true, options: inBothStyles(() => ({ teams: alternating(2, 4) })) },
  fog: { game: 'galaxy', options: inBothStyles(() => ({ fog: true })) },
  campaign: { game: 'campaign', options: inBothStyles(() => ({})) },
  'galaxy-quarter': { game: 'galaxy', rival: atAQuarter(botsOf('galaxy').master), options: inBothStyles(() => ({})) },
  warcards: { game: 'warcards', options: mirror },
  quick: { game: 'warcards', options: () => ({ scenario: 'pitchedBattle' }) },
  'warcards-quarter': { game: 'warcards', rival: atAQuarter(botsOf('warcards').master), options: mirror },
  turtle: { game: 'warcards', rival: ONE_IDEA.turtle, seats: 1, options: mirror },
};
for (const [game, tricks] of Object.entries(TRICKS)) {
  const options = game === 'galaxy' ? inBothStyles(() => ({})) : mirror;
  for (const [trick, rival] of Object.entries(tricks)) ROWS[`${game}-${trick}`] = { game, rival, options };
}

function play(id, bots, levels, options, seed, onEntry = undefined) {
  const game = gameNamed(id);
  const rules = valueOf(resolveRules(game, botSeats(levels), options));
  return playBout({ game, bots, rules, levels, seed, effort, onEntry }).outcome?.winners ?? [];
}

/** Adds up the processor time that a seat takes in each round. */
function timed(bot, turns: Map<string, number>, game) {
  return {
    decide(view, seat, thinking) {
      const before = process.cpuUsage();
      const action = bot.decide(view, seat, thinking);
      const turn = `${game} ${seat} ${(view.galaxy ?? view).board?.round ?? view.round}`;
      turns.set(turn, (turns.get(turn) ?? 0) + process.cpuUsage(before).user / 1000);
      return action;
    },
  };
}

function measure({
  game,
  options,
  players = 2,
  partners = false,
  seats = partners ? 2 : players,
  rival = botsOf(game).hard,
}) {
  const turns = new Map<string, number>();
  const bySeat = new Array(seats).fill(0);
  let drawn = 0;
  for (let index = 0; index < games; index++) {
    const [own, deal] = [index % seats, Math.floor(index / seats)];
    const levels = Array.from({ length: players }, (_, seat) =>
      (partners ? seat % 2 : seat) === own ? 'master' : 'hard',
    );
    const bots = { master: timed(botsOf(game).master, turns, index), hard: rival };
    const winners = play(game, bots, levels, options(deal), `measure/master/${name}/${deal}`);
    if (winners.length !== (partners ? 2 : 1)) drawn++;
    else if (winners.includes(own)) bySeat[own]++;
  }
  const won = bySeat.reduce((sum, wins) => sum + wins);
  const times = [...turns.values()].sort((a, b) => a - b);
  console.log(
    `${name} at effort ${effort}: ${won} of ${games}, ${percent(won / games)} (${intervalOf(won, games).map(percent).join(' to ')});`,
    `by seat ${bySeat.join(', ')}; ${drawn} drawn;`,
    `a turn: median ${times[times.length >> 1].toFixed(0)} ms, longest ${times.at(-1).toFixed(0)} ms`,
  );
}

/** Sets the coach's chances beside what happens between masters. Positions of one game share its result, so few are rated. */
function calibrate(game, optionsOf) {
  const dice = fastDice(`calibration/${name}`);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, rated: 0, won: 0 }));
  for (let index = 0; index < games; index++) {
    const levels = new Array(game === 'warcards' ? 2 : nth([2, 2, 2, 3, 4], index)).fill('master');
    const seen = [];
    const look = (_, state) => dice.roll(game === 'warcards' ? 6 : 20) === 1 && seen.push(coachOf(game).chances(state));
    const winners = play(game, botsOf(game), levels, optionsOf(dice), `calibration/${name}/${index}`, look);
    for (const [seat, chance] of seen
      .flatMap((chances) => [...chances.entries()])
      .filter(([, one]) => one > 0 && one < 1)) {
      const tenth = tenths[Math.floor(10 * chance)];
      tenth.count++;
      tenth.rated += chance;
      tenth.won += winners.length === 0 ? 1 / levels.length : Number(winners.includes(seat)) / winners.length;
    }
  }
  const total = (of) => tenths.reduce((sum, tenth) => sum + of(tenth), 0);
  for (const what of ['rated', 'won'])
    console.log(what, tenths.map((tenth) => percent(tenth[what] / tenth.count)).join(' '));
  console.log(
    `${name}: mean error ${percent(total(({ rated, won }) => Math.abs(rated - won)) / total(({ count }) => count))}`,
  );
}

const CALIBRATIONS = {
  'chances-turns': () => calibrate('galaxy', () => ({ style: 'turns' })),
  'chances-simultaneous': () => calibrate('galaxy', () => ({ style: 'simultaneous' })),
  'chances-campaign': () => calibrate('campaign', () => ({})),
  'chances-castles': () => calibrate('warcards', anySiege),
  'chances-warcards': () => calibrate('warcards', anyBattle),
};

if (name in CALIBRATIONS && games > 0) CALIBRATIONS[name]();
else if (name in ROWS && games > 0) measure(ROWS[name]);
else throw new Error(`Give a number of games after one of ${Object.keys({ ...ROWS, ...CALIBRATIONS }).join(', ')}.`);
