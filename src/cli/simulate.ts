import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { intervalOf, standingsOf, type Standings } from '../bots/tournament.ts';
import { BOT_LEVELS, type BotLevel } from '../core/seat.ts';
import { collected, readOptions } from './game-options.ts';
import { columns, examples, Failure, jsonOption, note, orFail, print, wholeNumber, wordsAmong } from './output.ts';

interface Flags {
  bots: BotLevel[];
  games: number;
  seed: string;
  option?: string[];
  effort: number;
  out?: string;
  workers?: number;
  json?: boolean;
}

/** Fewer quick games than this are over before a second process has started. */
const GAMES_A_WORKER = 25;
const PROGRESS_EVERY_MS = 2000;

async function run(id: string, flags: Flags): Promise<void> {
  const [{ botSeats }, { resolveRules }, { gameNamed, games }, { runSimulation }] = await Promise.all([
    import('../bots/arena.ts'),
    import('../core/match.ts'),
    import('../games/registry.ts'),
    import('./simulation.ts'),
  ]);
  const game = gameNamed(id);
  if (!game) throw new Failure(`There is no game "${id}". Choose among ${games.map((known) => known.id).join(', ')}.`);
  const { bots, seed, effort, out } = flags;
  const rules = await orFail(resolveRules(game, botSeats(bots), await readOptions(flags.option ?? [])), id);
  if (out !== undefined) {
    await mkdir(out, { recursive: true }).catch((cause) => {
      throw new Failure(`Cannot make the folder ${out}`, { cause });
    });
  }

  const useful = bots.includes('hard') ? flags.games : Math.ceil(flags.games / GAMES_A_WORKER);
  const workers = flags.workers ?? Math.min(availableParallelism(), useful);
  const began = performance.now();
  let noted = began;
  const results = await runSimulation(
    { game: id, rules, bots, seed, effort, out, games: flags.games },
    workers,
    (played) => {
      const now = performance.now();
      if (now - noted < PROGRESS_EVERY_MS || played === flags.games) return;
      noted = now;
      note(
        `${played} of ${flags.games} games, about ${Math.ceil(((now - began) / played / 1000) * (flags.games - played))} s to go`,
      );
    },
  );

  const standings = standingsOf(results, bots.length);
  const seconds = Math.round(performance.now() - began) / 1000;
  const decided = standings.finished - standings.draws;
  const intervalsByBot = standings.winsByBot.map((wins) => intervalOf(wins, decided));
  print(flags, { ...standings, intervalsByBot, seconds }, () => report(standings, bots, seconds));
}

function report(standings: Standings, bots: readonly BotLevel[], seconds: number): string {
  const { games, finished, draws, medianRounds, longestRounds, actions } = standings;
  const decided = finished - draws;
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const row = (name: string, wins: number) => [
    name,
    wins,
    decided > 0 ? percent(wins / decided) : '-',
    intervalOf(wins, decided).map(percent).join(' to '),
  ];
  const table = columns([
    ['', 'Wins', 'Of decided', '95% interval'],
    ...standings.winsByBot.map((wins, entrant) => row(`Bot ${entrant + 1}: ${bots[entrant]}`, wins)),
    ...standings.winsBySeat.map((wins, place) => row(`Seat ${place + 1} in order of play`, wins)),
  ]);
  const length = finished > 0 ? ` The median lasted ${medianRounds} rounds, and the longest ${longestRounds}.` : '';
  return `${finished} of ${games} games finished, ${draws} drawn.${length}\n\n${table}\n\n${actions} actions in ${seconds} s.`;
}

function effortOf(typed: string): number {
  const effort = Number(typed);
  if (effort > 0 && effort <= 100) return effort;
  throw new InvalidArgumentError('Give a number above 0, and at most 100.');
}

export const simulate = new Command('simulate')
  .description('play games between bots, and count the results')
  .argument('<game>', 'the game to play')
  .option('--bots <levels>', `one bot a seat, among ${BOT_LEVELS.join(', ')}`, wordsAmong(BOT_LEVELS), [
    'normal',
    'normal',
  ])
  .option('--games <n>', 'how many games', wholeNumber(1, 1_000_000), 100)
  .option('--seed <s>', 'any text; the same one gives the same games', '1')
  .option('--option <name=value>', "one of the game's options or figures; may be repeated", collected)
  .option('--effort <f>', "scales the search of hard bots; 1 is the page's", effortOf, 1)
  .option('--out <dir>', 'write a record of each game into this folder')
  .option(
    '--workers <n>',
    'processes to play in (default: one a core); results do not depend on it',
    wholeNumber(1, 256),
  )
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'simulate galaxy --bots normal,easy --games 200 --seed 1',
      'simulate galaxy --bots normal,normal,normal --option style=simultaneous --option ships.fighter.price=15000',
      'simulate warcards --bots normal,easy --option armies=north.json,dwarfHold',
    ),
  )
  .action(run);
