import { canonical } from '../core/canonical.ts';
import { fastDice } from '../core/dice.ts';
import { isMatchAction, standingEntries } from '../core/entry.ts';
import { tableOf, type Game, type GameTypes } from '../core/game.ts';
import type { MatchRecord } from '../core/record.ts';
import type { Seat } from '../core/seat.ts';
import { fold } from '../core/trail.ts';
import type { Thinking } from './bot.ts';
import { withChanceOf } from './chances.ts';
import type { Advice, Coach } from './coach.ts';

const MISTAKES_SHOWN = 3;
/** Every decision gets a quick look. The worst few are tried again on fresh guesses, since the worst of many looks is partly luck. */
const QUICK = { effort: 0.15, guesses: 24 };
const SECOND_LOOK = { decisions: 6, guesses: 150 };
/** A smaller difference is within what the guesses can tell. */
const LEAST_COST = 0.01;
const LONGEST_LINE = 20;
/** A chart shows no more. In a longer game, an entry between two of these takes the chances before it. */
const MOST_RATED = 300;

/** One decision of a seat, which may have taken several actions. Entries are counted with undone ones left out. */
interface Decision<T extends GameTypes> {
  entry: number;
  /** The entry of its last action. */
  last: number;
  view: T['view'];
  played: T['action'][];
}

export interface Mistake<T extends GameTypes = GameTypes> extends Omit<Decision<T>, 'view'> {
  /** The coach's way through the same decision, and its reason for the first action that differs. */
  better: { actions: T['action'][]; reason: Advice['reason'] };
  /** The seat's chance of winning, judged on what it could see, after what it played and after the better move. */
  chancePlayed: number;
  chanceBetter: number;
}

/** Each seat's chance of winning after each entry. */
export function chancesOverTime<T extends GameTypes>(
  game: Game<T>,
  coach: Coach<T>,
  record: MatchRecord<T>,
): number[][] {
  const state = game.setup(record.rules, record.seats.length);
  const resigned: Seat[] = [];
  const entries = standingEntries(record.entries);
  const stride = Math.ceil(entries.length / MOST_RATED);
  let chances: number[] = [];
  return entries.map((entry, index) => {
    fold(game, state, entry);
    if (entry.action.type === 'resign') resigned.push(entry.seat!);
    if (index % stride === 0 || index === entries.length - 1) chances = coach.chances(state);
    return resigned.length > 0 ? withChanceOf(chances, resigned, 0, game.seating?.teamsIn(state)) : chances;
  });
}

function decisionsOf<T extends GameTypes>(game: Game<T>, coach: Coach<T>, record: MatchRecord<T>, seat: Seat) {
  const state = game.setup(record.rules, record.seats.length);
  const decisions: Decision<T>[] = [];
  const shared = new Set<Decision<T>>();
  const human = record.seats[seat]!.kind === 'human';
  let open: string | null = null;
  for (const [index, entry] of standingEntries(record.entries).entries()) {
    const { action } = entry;
    const own = entry.seat === seat && entry.reach !== 'aside' && !isMatchAction(action);
    const counts = own ? coach.weighs(state, seat) : null;
    if (counts && counts !== open)
      decisions.push({ entry: index, last: index, view: game.view(state, seat), played: [] });
    if (counts) {
      const decision = decisions.at(-1)!;
      decision.played.push(action);
      decision.last = index;
      if (human && entry.auto) shared.add(decision);
    }
    fold(game, state, entry);
    open = counts ?? open;
    if (entry.reach === 'final' || coach.weighs(state, seat) !== open) open = null;
  }
  // A player does not answer for what a stand-in or a general had a hand in.
  return decisions.filter((decision) => !shared.has(decision));
}

/** Follows the coach's advice to the end of a decision, or until a die is rolled. */
function lineOf<T extends GameTypes>(
  game: Game<T>,
  coach: Coach<T>,
  { view, played }: Decision<T>,
  seat: Seat,
  thinking: Thinking,
) {
  const state = game.imagine(view, thinking.dice);
  const name = coach.weighs(state, seat);
  let rolled = false;
  const table = tableOf(game, state, { roll: (sides) => ((rolled = true), thinking.dice.roll(sides)) });
  const line: Advice<T>[] = [];
  do {
    line.push(coach.advise(line.length === 0 ? view : game.view(state, seat), seat, thinking));
    game.play(table, seat, line.at(-1)!.action);
  } while (!rolled && line.length < LONGEST_LINE && coach.weighs(state, seat) === name);
  const known = new Set(played.map(canonical));
  const { reason } = line.find(({ action }) => !known.has(canonical(action))) ?? line.at(-1)!;
  return { actions: line.map(({ action }) => action), reason };
}

/** The seat's costliest decisions, worst first. The same record always gives the same ones. */
export function mistakesOf<T extends GameTypes>(
  game: Game<T>,
  coach: Coach<T>,
  record: MatchRecord<T>,
  seat: Seat,
  onProgress: (share: number) => void = () => {},
): Mistake<T>[] {
  const decisions = decisionsOf(game, coach, record, seat);
  const steps = decisions.length + Math.min(decisions.length, SECOND_LOOK.decisions);
  let step = 0;

  function weigh(decision: Decision<T>, better: Mistake<T>['better'], guesses: number) {
    const chanceAfter = (actions: T['action'][]) => {
      let sum = 0;
      for (let guess = 0; guess < guesses; guess++)
        sum += coach.tryOut(decision.view, seat, actions, fastDice(`${step}/${guess}`));
      return sum / guesses;
    };
    const agrees = canonical(decision.played) === canonical(better.actions);
    const [chancePlayed, chanceBetter] = agrees ? [0, 0] : [chanceAfter(decision.played), chanceAfter(better.actions)];
    onProgress(++step / steps);
    return { ...decision, better, chancePlayed, chanceBetter };
  }

  const costOf = (mistake: Mistake<T>) => mistake.chanceBetter - mistake.chancePlayed;
  const worstFirst = (a: Mistake<T>, b: Mistake<T>) => costOf(b) - costOf(a);
  const thinking = { dice: fastDice('review'), effort: QUICK.effort };
  return decisions
    .map((decision) => weigh(decision, lineOf(game, coach, decision, seat, thinking), QUICK.guesses))
    .sort(worstFirst)
    .slice(0, SECOND_LOOK.decisions)
    .map((suspect) => weigh(suspect, suspect.better, SECOND_LOOK.guesses))
    .filter((mistake) => costOf(mistake) >= LEAST_COST)
    .sort(worstFirst)
    .slice(0, MISTAKES_SHOWN)
    .map(({ entry, last, played, better, chancePlayed, chanceBetter }) => ({
      entry,
      last,
      played,
      better,
      chancePlayed,
      chanceBetter,
    }));
}
