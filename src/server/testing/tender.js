import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

// Tender is the smallest game with all that a server must handle: secret hands, secret simultaneous bids, dice, and
// open moves that can be undone. Each round everyone bids and commits, and then one seat may take a few steps.
// It is plain JavaScript, and a catalogue by itself, so that the built server can load it and a thread starts quickly.

const rulesSchema = z.strictObject({
  rounds: z.int().min(1).default(3),
  /** Makes the `normal` bot misbehave. */
  quirk: z.enum(['none', 'throws', 'cheats', 'hangs', 'dawdles']).default('none'),
  /** Makes each view this much larger. */
  padding: z.int().min(0).default(0),
});

const waitingFor = ({ phase, round, committed }) =>
  phase === 'bid'
    ? [...committed.keys()].filter((seat) => !committed[seat])
    : phase === 'step'
      ? [round % committed.length]
      : [];

/** Serves states and views alike: a view has null for what it cannot see. */
function apply(state, event) {
  const { type, seat } = event;
  if (type === 'dealt') state.hands[seat] = event.hand;
  if (type === 'opened') Object.assign(state, { phase: 'bid', round: event.round, steps: 0 });
  if (type === 'bid') state.bids[seat] = event.amount;
  if (type === 'committed') state.committed[seat] = true;
  if (type === 'stepped')
    Object.assign(state, { steps: state.steps + 1, scores: state.scores.with(seat, state.scores[seat] + 1) });
  if (type === 'ended') state.phase = 'over';
  if (type === 'revealed') {
    const cleared = { bids: state.bids.map(() => null), committed: state.committed.map(() => false) };
    Object.assign(state, { phase: 'step', scores: [...event.scores], ...cleared });
  }
}

export const tender = {
  id: 'tender',
  revision: 1,
  seats: { min: 2, max: 6 },
  optionsSchema: rulesSchema,
  rulesSchema,
  actionSchema: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('bid'), amount: z.int().min(0) }),
    z.strictObject({ type: z.literal('commit') }),
    z.strictObject({ type: z.literal('step') }),
    z.strictObject({ type: z.literal('pass') }),
  ]),
  resolve: (value) => ({ ok: true, value }),
  setup(rules, seats) {
    const each = (value) => new Array(seats).fill(value);
    return {
      rules,
      phase: 'deal',
      round: 0,
      steps: 0,
      scores: each(0),
      hands: each(null),
      bids: each(null),
      committed: each(false),
    };
  },
  start({ state, dice, emit }) {
    for (const seat of state.hands.keys()) emit({ type: 'dealt', seat, hand: `hand-${dice.roll(1e9)}` });
    emit({ type: 'opened', round: 1 });
  },
  waitingFor,
  choices: (state, seat) => (waitingFor(state).includes(seat) ? state.phase : null),
  check(state, seat, { type, amount }) {
    if (!waitingFor(state).includes(seat)) return { code: 'notYourTurn', params: {} };
    if ((state.phase === 'bid') !== (type === 'bid' || type === 'commit'))
      return { code: 'wrongPhase', rule: 'T1', params: {} };
    return amount > 99 ? { code: 'bidTooHigh', rule: 'T2', params: { max: 99 } } : null;
  },
  play({ state, dice, emit }, seat, { type, amount }) {
    if (type === 'bid') emit({ type: 'bid', seat, amount });
    if (type === 'step') emit({ type: 'stepped', seat });
    if (type === 'pass')
      emit(state.round < state.rules.rounds ? { type: 'opened', round: state.round + 1 } : { type: 'ended' });
    if (type !== 'commit') return;
    emit({ type: 'committed', seat });
    if (!state.committed.every(Boolean)) return;
    emit({
      type: 'revealed',
      scores: state.scores.map((score, bidder) => score + ((state.bids[bidder] + dice.roll(6)) % 7)),
    });
  },
  apply,
  clone: structuredClone,
  reach: ({ type }) => (type === 'bid' || type === 'committed' ? 'own' : type === 'stepped' ? 'table' : 'final'),
  outcome: ({ phase, scores, round }) =>
    phase === 'over' ? { winners: [scores.indexOf(Math.max(...scores))], rounds: round } : null,
  resign() {},
  adjudicate: ({ emit }) => emit({ type: 'ended' }),
  inPlay: () => true,
  view({ rules, phase, round, steps, scores, hands, bids, committed }, viewer) {
    const own = (values, hidden) => values.map((value, seat) => (seat === viewer ? value : hidden));
    const secrets = { hands: own(hands, null), bids: own(bids, null), committed: own(committed, false) };
    return { rules, phase, round, steps, scores: [...scores], ...secrets, padding: 'x'.repeat(rules.padding) };
  },
  show: (event, viewer) => (['dealt', 'bid', 'committed'].includes(event.type) && event.seat !== viewer ? null : event),
  follow: apply,
  imagine: structuredClone,
};

function decide({ phase, bids, steps }, seat, { dice }) {
  if (phase === 'bid') return bids[seat] === null ? { type: 'bid', amount: dice.roll(99) } : { type: 'commit' };
  return { type: steps < 3 && dice.roll(3) > 1 ? 'step' : 'pass' };
}

async function decideWithQuirk(view, seat, thinking) {
  const { quirk } = view.rules;
  if (quirk === 'throws') throw new Error('A fault in the bot.');
  if (quirk === 'cheats') return { type: 'bid', amount: 1000 };
  if (quirk === 'hangs') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (quirk === 'dawdles') await sleep(50);
  return decide(view, seat, thinking);
}

const bots = {
  random: { decide },
  easy: { decide },
  normal: { decide: decideWithQuirk },
  hard: { decide },
};

export const games = [tender];
export const botsOf = () => bots;
export const TENDER_CATALOGUE = import.meta.url;
