import { recordOf } from '../../../core/record.ts';
import { resolveOptions, warCards } from '../../../games/warcards/index.ts';
import { botSeats, diceSeedOf, playBout } from '../../arena.ts';
import { warCardsBots } from '../index.ts';

/** A battle between bots, with its events and its record. It throws if a bot's action is refused. */
export function fight(options, levels, seed) {
  const rules = resolveOptions(options).value;
  const entries = [];
  const onEntry = (entry) => entries.push(entry);
  const { state } = playBout({ game: warCards, bots: warCardsBots, rules, levels, seed, onEntry });
  const record = () => recordOf(warCards, { rules, seats: botSeats(levels), seed: diceSeedOf(seed), entries });
  return { state, events: entries.flatMap(({ events }) => events), record };
}

/** The first bot's share of the decided mirror battles, over the armies in turn, with sides swapped each time. */
export function shareOfWins(levels, armies, battles) {
  const wins = [0, 0];
  for (let index = 0; index < battles; index++) {
    const swap = index % 2;
    const options = { armies: [armies[(index >> 1) % armies.length]] };
    const { winner } = fight(options, swap ? levels.toReversed() : levels, `mirror/${index}`).state.ending;
    if (winner !== null) wins[winner ^ swap]++;
  }
  return wins[0] / (wins[0] + wins[1]);
}

const attack = (seen) => (event, step) => event.type === 'attacked' && seen(event, step);

/** For each of W5 to W23, an event that shows it at work. */
export const SIGHTINGS = {
  W5: ({ type, path }) => type === 'moved' && path.length > 1,
  W6: ({ how }) => how === 'met',
  W7: ({ rodeAway }) => rodeAway,
  W8: ({ type, path }, _step, { rules }) => type === 'moved' && path[0] >= 3 * rules.columns,
  W9: ({ type, attacks }) => type === 'attacksDeclared' && attacks.length > 1,
  W10: ({ type }) => type === 'cast',
  W11: attack((_, step) => step === 'stationaryMissiles'),
  W12: attack(({ friendlyFire }) => friendlyFire),
  W13: attack(({ lastShot }) => lastShot),
  W14: attack(({ means }) => means === 'charge'),
  W15: ({ how }) => how === 'steppedIn',
  W16: attack((_, step) => step === 'movingMissiles'),
  W17: attack(({ result }) => result === 'destroyed'),
  W18: ({ type, retreat }) => type === 'retreated' && retreat === 'rout',
  W19: ({ type, retreat }) => type === 'retreated' && retreat === 'fallBack',
  W20: ({ type }) => type === 'rallied',
  W21: ({ type, reason }) => type === 'ended' && (reason === 'withdrawal' || reason === 'surrender'),
  W22: ({ type, reason }) => type === 'withdrew' && reason !== 'withdrawal',
  W23: attack(({ modifiers }) => modifiers.some(({ rule }) => rule === 'W23')),
};

export function rulesSeenIn({ state, events }) {
  const seen = new Set();
  let step;
  for (const event of events) {
    step = event.step ?? step;
    for (const [rule, shows] of Object.entries(SIGHTINGS)) if (shows(event, step, state)) seen.add(rule);
  }
  return seen;
}
