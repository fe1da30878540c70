// Galaxy's `hard` bot against boardgame.io's MCTSBot, given the same processor time: `duel [EFFORT] [GAMES]`.
import { intervalOf } from '../../dist/bots/tournament.js';
import { actionsFor } from '../versus/actions.js';
import { DUEL_RULES, DUEL_SEATS, startMatch } from '../versus/games.js';
import { contestant, verdict, whole } from './contest.ts';

/** MCTSBot's bank is what `hard` has spent and it has not. A decision takes this share, so a turn's last gets some. */
const SHARE_OF_BANK = 0.15;

const withoutRules = ({ board, drafts, standingOrders }) => ({ board, drafts, standingOrders });
const percent = (share) => `${(100 * share).toFixed(1)}%`;

export default async function measure(effort = 0.1, games = 100) {
  const [ours, theirs] = [await contestant('ours'), await contestant('theirs')];
  const spent = { hard: 0, mcts: 0, iterations: 0, searches: 0 };

  async function hard(match, seat, seed) {
    const view = withoutRules(match.view(seat));
    const { value, seconds } = await ours.ask('decide', view, seat, `${seed}/${match.seq}`, effort);
    spent.hard += seconds;
    return value;
  }

  /** It is shown the whole state, hidden cards included, and spends no time where there is one choice. */
  async function mcts(match, seat) {
    const menu = actionsFor(match.state, seat);
    if (menu.length === 1) return menu[0];
    const pace = spent.iterations > 0 ? spent.iterations / spent.mcts : 0;
    const iterations = Math.max(1, Math.round((spent.hard - spent.mcts) * SHARE_OF_BANK * pace));
    const { value, seconds } = await theirs.ask('decide', withoutRules(match.state), seat, iterations);
    spent.mcts += seconds;
    spent.iterations += iterations;
    spent.searches++;
    return value;
  }

  let played = 0;
  let wins = 0;
  while (played < games) {
    const seed = `duel/${played}`;
    const hardSeat = played++ % 2;
    const match = startMatch(seed, DUEL_RULES, DUEL_SEATS);
    while (!match.outcome) {
      const [seat] = match.waitingFor;
      const action = await (seat === hardSeat ? hard : mcts)(match, seat, seed);
      if (!match.act(seat, action, true).ok) throw new Error(`Refused in ${seed}: ${JSON.stringify(action)}`);
    }
    const { winners } = match.outcome;
    if (winners.length === 1 && winners[0] === hardSeat) wins++;
    if (played % 10 === 0)
      console.log(`     ${wins} of ${played}: hard ${spent.hard.toFixed(1)} s, MCTSBot ${spent.mcts.toFixed(1)} s`);
  }
  ours.leave();
  theirs.leave();

  const interval = intervalOf(wins, played).map(percent).join(' to ');
  verdict(wins / played >= 0.95, `hard at effort ${effort} won ${wins} of ${played} (${interval}; target 95%)`);
  console.log(
    `     hard took ${spent.hard.toFixed(1)} s, and MCTSBot ${spent.mcts.toFixed(1)} s for ${whole(spent.iterations)} iterations in ${whole(spent.searches)} searches`,
  );
}
