import { pick } from '../../../core/dice.ts';
import { recordOf } from '../../../core/record.ts';
import {
  ARMIES,
  ARMY_IDS,
  CLASSES,
  DIRECT_RESULTS,
  READY_SPELLS,
  resolveOptions,
  SCENARIO_IDS,
  TERRAIN_KINDS,
  warCards,
} from '../../../games/warcards/index.ts';
import { botSeats, diceSeedOf, playBout } from '../../arena.ts';
import { warCardsBots } from '../index.ts';
import { ONE_IDEA } from './one-idea.ts';
import { warCardsMaster } from '../master/master.ts';

const bots = { ...warCardsBots, master: warCardsMaster, ...ONE_IDEA };

/** A battle between bots, with its events and its record. It throws if a bot's action is refused. */
export function fight(options, levels, seed, effort = 1) {
  const rules = resolveOptions(options).value;
  const entries = [];
  const onEntry = (entry) => entries.push(entry);
  const { state } = playBout({ game: warCards, bots, rules, levels, seed, effort, onEntry });
  const record = () => recordOf(warCards, { rules, seats: botSeats(levels), seed: diceSeedOf(seed), entries });
  return { state, entries, events: entries.flatMap(({ events }) => events), record };
}

/** The state of a battle between bots after each action. */
export function positionsOf(...bout) {
  const { state, entries } = fight(...bout);
  const replayed = warCards.setup(state.rules);
  return entries.map(({ events }) => {
    for (const event of events) warCards.apply(replayed, event);
    return warCards.clone(replayed);
  });
}

/** The first bot's results as attacker and as defender, over the armies in turn, with sides swapped each time. */
export function mirrorBattles(levels, armies, battles, { seed = 'mirror', effort = 1 } = {}) {
  const results = [0, 1].map(() => ({ won: 0, lost: 0, drawn: 0 }));
  for (let index = 0; index < battles; index++) {
    const side = index % 2;
    const options = { armies: [armies[(index >> 1) % armies.length]] };
    const { winner } = fight(options, side ? levels.toReversed() : levels, `${seed}/${index}`, effort).state.ending;
    results[side][winner === null ? 'drawn' : winner === side ? 'won' : 'lost']++;
  }
  return results;
}

/** The first bot's share of the decided mirror battles. */
export function shareOfWins(...series) {
  const [attacking, defending] = mirrorBattles(...series);
  const won = attacking.won + defending.won;
  return won / (won + attacking.lost + defending.lost);
}

/** The options of a battle such as people play: a scenario, a mirror or two matched armies, on any ground. */
export function anyBattle(dice) {
  const kind = dice.roll(10);
  if (kind === 1) return { scenario: pick(SCENARIO_IDS, dice) };
  const matched = () => pick(ARMY_IDS.slice(0, 8), dice);
  return {
    armies: kind <= 6 ? [pick(ARMY_IDS, dice)] : [matched(), matched()],
    columns: pick([3, 5, 5, 5, 5, 7], dice),
    stackLimit: dice.roll(12) === 1 ? 4 : null,
    terrain: Array.from({ length: pick([0, 0, 0, 1, 2, 3], dice) }, () => pick(TERRAIN_KINDS, dice)),
  };
}

/** A castle of any level, before an army with more foot or guns than its garrison has, or neither. */
export function anySiege(dice) {
  const [attacker, defender] = [0, 1].map(() => pick(ARMY_IDS.slice(0, 8), dice));
  const more = ['Elite infantry', 'Artillerists'].flatMap((name) => new Array(pick([0, 2, 4], dice)).fill({ name }));
  const { units, ...roster } = ARMIES[attacker];
  return {
    armies: [{ ...roster, units: [...units, ...more] }, defender],
    castle: dice.roll(10),
    stackLimit: pick([null, 3], dice),
  };
}

/** A battle with heroes, spells of every kind and, one time in two, a castle. */
export function mastersBattle(dice) {
  const frost = {
    name: 'Frost nova',
    target: 'area',
    attack: dice.roll(6),
    defenceBonus: -dice.roll(2),
    state: 'held',
  };
  const doom = { name: 'Doom', target: 'enemy', result: pick(DIRECT_RESULTS, dice) };
  const armies = [[frost], [doom]].map(([own]) => {
    const { units, ...roster } = ARMIES[pick(ARMY_IDS.slice(0, 8), dice)];
    const led = units.map((line, at) => {
      const hero = { name: `Hero ${at}`, class: pick(CLASSES, dice), level: dice.roll(14), commander: at === 0 };
      return dice.roll(2) === 1 ? line : { ...line, hero };
    });
    const spells = [own, pick(READY_SPELLS, dice), pick(READY_SPELLS, dice)];
    return { ...roster, units: [...led, { name: 'Artillerists', count: dice.roll(2), spells }] };
  });
  const { columns, terrain } = anyBattle(dice);
  return {
    armies,
    columns,
    terrain,
    stackLimit: pick([null, null, 1, 3], dice),
    castle: dice.roll(2) === 1 ? null : dice.roll(10),
  };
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
  const seen = new Set<string>();
  let step;
  for (const event of events) {
    step = event.step ?? step;
    for (const [rule, shows] of Object.entries(SIGHTINGS)) if (shows(event, step, state)) seen.add(rule);
  }
  return seen;
}
