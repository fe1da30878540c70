import { undoIn, type Entry } from '../../core/entry.ts';
import type { Interlude } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import type { Seat } from '../../core/seat.ts';
import type { ClockInfo } from '../../wire/online.ts';
import type { Clock } from '../store/stored.ts';

export function newClock(seconds: number, seats: number): Clock {
  const deadlines = new Array<null>(seats).fill(null);
  return { seconds, deadlines, running: [], together: false, pausedAt: null, pauseVotes: [] };
}

/** The seats that a player, not a bot, sits at. */
function playersOf(match: Match): Seat[] {
  return match.status(null).controls.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
}

/** Whether a hurried interlude is keeping a player waiting who has no part in it, or has left his to a bot. */
function holdsUp(match: Match, { seats, generals, hurried }: Interlude): boolean {
  const idle = (seat: Seat) => !seats.includes(seat) || generals.includes(seat);
  return hurried && playersOf(match).some((seat) => idle(seat) && match.game.inPlay(match.state, seat));
}

/**
 * A seat's time starts when it comes to be waited for, and runs through all that it then does. It reads only what
 * everyone may see, so no deadline tells of a secret move. An interlude starts its seats' time together, and
 * gives them no more while it holds a player up.
 */
export function clockAfter(clock: Clock, match: Match, entry: Entry, now: number): Clock {
  const { waitingFor, interlude } = match;
  const running = playersOf(match).filter((seat) => waitingFor.includes(seat) && !interlude?.generals.includes(seat));
  // The last seat to commit is waited for both before and after the round resolves, yet it has a new turn.
  const newRound = entry.reach === 'final' && (clock.together || waitingFor.length > 1);
  const starts = (seat: Seat) => {
    if (interlude?.id !== clock.interlude) return running.includes(seat) || interlude?.seats.includes(seat);
    if (!running.includes(seat) || (interlude && holdsUp(match, interlude))) return false;
    if (undoIn(entry)?.seat === seat) return clock.deadlines[seat] === null;
    return newRound || !clock.running.includes(seat);
  };
  const fresh = (clock.pausedAt ?? now) + clock.seconds * 1000;
  const deadlines = clock.deadlines.map((deadline, seat) => (starts(seat) ? fresh : deadline));
  const together = waitingFor.length > 1 || (clock.together && entry.reach !== 'final');
  return settlePause({ ...clock, deadlines, running, together, interlude: interlude?.id }, match, now);
}

export function clockAfterVote(clock: Clock, match: Match, seat: Seat, pause: boolean, now: number): Clock {
  const others = clock.pauseVotes.filter((voter) => voter !== seat);
  return settlePause({ ...clock, pauseVotes: pause ? [...others, seat].sort((a, b) => a - b) : others }, match, now);
}

function settlePause(clock: Clock, match: Match, now: number): Clock {
  const voters = playersOf(match).filter((seat) => match.game.inPlay(match.state, seat));
  const agreed = voters.length > 0 && voters.every((seat) => clock.pauseVotes.includes(seat));
  const { pausedAt } = clock;
  if (agreed) return { ...clock, pausedAt: pausedAt ?? now };
  if (pausedAt === null) return clock;
  const deadlines = clock.deadlines.map((deadline) => (deadline === null ? null : deadline + now - pausedAt));
  // The next pause needs everyone's word again.
  return { ...clock, deadlines, pausedAt: null, pauseVotes: [] };
}

/** The seat whose time runs out first, if any is running. */
export function nextDeadline(clock: Clock | null): { seat: Seat; at: number } | undefined {
  if (clock === null || clock.pausedAt !== null) return undefined;
  return clock.running.map((seat) => ({ seat, at: clock.deadlines[seat]! })).sort((a, b) => a.at - b.at)[0];
}

export function clockInfo({ seconds, deadlines, running, pausedAt, pauseVotes }: Clock): ClockInfo {
  const shown = deadlines.map((deadline, seat) => (running.includes(seat) ? deadline : null));
  return { seconds, deadlines: shown, pausedAt, pauseVotes };
}
