import { z } from 'zod';
import { Match } from '../match.ts';
import { accepted, refuse } from '../refusal.ts';
import { streamOf } from '../stream.ts';

const REACH = { prefer: 'aside', whisper: 'own', say: 'table', roll: 'table', reveal: 'final', end: 'final' };
const shows = (event, viewer) => event.seat === viewer || !['whisper', 'prefer'].includes(event.type);

/** The least game that has each kind of action: anyone may note a word at any time, aloud or in secret. */
export const notes = {
  id: 'notes',
  revision: 2,
  seats: { min: 2, max: 3 },
  optionsSchema: z.strictObject({}),
  rulesSchema: z.strictObject({}),
  actionSchema: z.object({ type: z.enum([...Object.keys(REACH), 'crash']), word: z.string().optional() }),
  resolve: accepted,
  setup: (_, seats) => ({ seats, events: [] }),
  start: (table) => table.emit({ type: 'reveal', word: '' }),
  waitingFor: (state) => (notes.outcome(state) ? [] : [...Array(state.seats).keys()]),
  check: (_state, _seat, { word }) => (word === 'taboo' ? refuse('N1', 'taboo') : null),
  play(table, seat, { type, word = '' }) {
    table.emit({ type, seat, word: type === 'roll' || type === 'crash' ? String(table.dice.roll(1000)) : word });
    if (type === 'crash') throw new Error('fault');
  },
  apply: (state, event) => state.events.push(event),
  clone: structuredClone,
  reach: (event) => REACH[event.type],
  outcome: ({ events }) => (events.at(-1)?.type === 'end' ? { winners: events.at(-1).winners, rounds: 1 } : null),
  resign: (table, seat) => table.state.seats === 2 && table.emit({ type: 'end', winners: [1 - seat] }),
  adjudicate: (table) => table.emit({ type: 'end', winners: [] }),
  inPlay: () => true,
  view: (state, viewer) => state.events.filter((event) => shows(event, viewer)),
  show: (event, viewer) => (shows(event, viewer) ? event : null),
};

export const human = { kind: 'human' };
export const bot = { kind: 'bot', level: 'random' };

export function sit(seats = [human, human]) {
  const seed = { secret: 'secret', nonces: ['one', 'two'] };
  const match = Match.setUp(notes, {}, seats, streamOf(seed));
  const entries = [match.start()];
  const table = {
    ...{ match, entries, seed, seats, rules: {} },
    play(seat, action, auto = false) {
      const { value, refusal } = match.submit(seat, action, auto);
      if (refusal) throw new Error(refusal.code);
      entries.push(value);
      return table;
    },
    refusal: (seat, action) => match.submit(seat, action).refusal?.code,
    words: () => match.state.events.map(({ word }) => word).join(''),
  };
  return table;
}
