import { apply, setUp } from '../apply.ts';
import { DECK_ROWS } from '../content/deck.ts';
import {
  areaAt,
  CATALOGUE,
  columnOf,
  ICONS,
  isReserve,
  lineOf,
  reserveOf,
  resolveOptions,
  RESULTS,
  warCards,
} from '../index.ts';
import { unusedCards } from '../morale.ts';
import { playFrom } from '../order-of-play.ts';

/** One card for each result, so that a test can name its draws. */
const RIGGED_DECK = RESULTS.map((result) => new Array(DECK_ROWS).fill(new Array(7).fill(result)));

const TOKEN = /^(?<name>(?<kind>[a-z]+)\d?)(?:\/(?<hits>\d))?(?:\((?<spells>[a-z,]+)\))?(?<mark>[*!]?)$/i;

function unitOf(token, cell, custom) {
  const { name, kind, hits = 0, spells, mark } = TOKEN.exec(token).groups;
  const id = kind[0].toLowerCase() + kind.slice(1);
  const line = { name: CATALOGUE.get(id)?.name ?? id, hits: Number(hits), spells: spells?.split(','), ...custom[name] };
  return { name, side: kind === id ? 1 : 0, cell, mark, line };
}

/** The answer of a commander who does as little as the rules allow. */
function idle(choices) {
  const answers = {
    move: () => ({ moves: [], confirm: true }),
    meet: () => ({ units: choices.areas.map(({ candidates }) => candidates[0]) }),
    cast: () => ({ casts: [] }),
    attack: () => ({ attacks: [] }),
    friendlyFire: () => ({ strays: choices.shots.map(({ unit, endangers }) => ({ unit, friend: endangers[0] })) }),
    retreat: () => ({ retreats: choices.units.map(({ unit, areas }) => ({ unit, to: areas[0] })) }),
    stand: () => ({ choice: 'fight' }),
    pursue: () => ({ kills: choices.most }),
    sacrifice: () => ({ units: choices.fugitives.slice(0, choices.count) }),
  };
  return { type: choices.decision, ...answers[choices.decision]() };
}

/**
 * A battle at the start of its first round, drawn with the attacker's line on top. Areas are a1 (top left) to c3.
 *
 * `Knights` is the attacker's and `knights` the defender's; `+` joins what shares an area, and `[Archers]` on a row of
 * its own is in reserve. After a name come a digit to tell it from others, `/1` for hits, `(bolt,mend)` for casts,
 * and `*` for engaged or `!` for routed. `~hills` is terrain, and `~river:b1` lies along the edge toward b1.
 *
 * Each order first passes over earlier decisions idly. It throws a refusal, or `not asked` if its turn never comes.
 */
export function field(drawing, { units: custom = {}, ...options } = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const lines = rows.filter((row) => !row.startsWith('[')).map((row) => row.split(/\s+/));
  const columns = lines[0].length;
  const areaOf = (cell, side) =>
    cell === 'reserve'
      ? reserveOf({ columns }, side)
      : areaAt({ columns }, Number(cell[1]) - 1, cell.charCodeAt(0) - 97);
  const cellOf = (area) =>
    isReserve({ columns }, area)
      ? 'reserve'
      : `${'abcdefghi'[columnOf({ columns }, area)]}${lineOf({ columns }, area) + 1}`;

  const tokens = [
    ...lines.flat().map((text, area) => [text, cellOf(area)]),
    ...rows.filter((row) => row.startsWith('[')).map((row) => [row.slice(1, -1), 'reserve']),
  ].flatMap(([text, cell]) => (text === '.' ? [] : text.split('+').map((token) => ({ token, cell }))));
  const terrain = tokens
    .filter(({ token }) => token.startsWith('~'))
    .map(({ token, cell }) => {
      const [kind, toward] = token.slice(1).split(':');
      return { kind, area: areaOf(cell), ...(toward && { toward: areaOf(toward) }) };
    });
  const drawn = tokens
    .filter(({ token }) => !token.startsWith('~'))
    .map(({ token, cell }) => unitOf(token, cell, custom))
    .sort((a, b) => a.side - b.side);
  const armies = [0, 1].map((side) => ({ units: drawn.filter((unit) => unit.side === side).map(({ line }) => line) }));
  const rules = resolveOptions({ columns, terrain, armies, ...options });
  if (!rules.ok) throw new Error(rules.refusal.code);

  const state = setUp({ ...rules.value, deck: RIGGED_DECK });
  state.deployed = [true, true];
  for (const [id, { cell, side, mark }] of drawn.entries()) {
    Object.assign(state.units[id], { area: areaOf(cell, side), engaged: mark === '*', routed: mark === '!' });
  }

  const events = [];
  const draws = [];
  /** Unnamed draws are a miss, or a pennant. */
  function roll(sides) {
    if (sides === RIGGED_DECK.length) return RESULTS.indexOf(draws.shift() ?? 'miss') + 1;
    const icon = ICONS.indexOf(draws.shift() ?? 'pennant');
    return unusedCards(state).reduce((place, count, index) => place + (index <= icon ? count : 0), 0);
  }
  const table = { state, dice: { roll }, emit: (event) => (apply(state, event), events.push(event)) };

  const id = (name) => drawn.findIndex((unit) => unit.name === name);
  const nameOf = (unit) => drawn[unit].name;
  const sideOf = (name) => drawn[id(name)].side;
  const choices = () => (state.pending ? warCards.choices(state, state.pending.side) : null);
  const start = () => events.length === 0 && playFrom(table, 'attackerMoves');

  function act(side, action) {
    const refusal = warCards.check(state, side, action);
    if (refusal) throw new Error(`${refusal.rule ?? ''} ${refusal.code}`.trim());
    warCards.play(table, side, action);
    return scene;
  }

  function passUntil(reached) {
    start();
    const { round } = state;
    while (!reached() && !state.ending && state.round === round) act(state.pending.side, idle(choices()));
    return reached();
  }

  function until(decision, side, step) {
    const asked = () =>
      state.pending?.decision === decision && state.pending.side === side && (!step || state.step === step);
    start();
    const { round } = state;
    if (!passUntil(() => asked() && state.round === round)) throw new Error('not asked');
    return scene;
  }

  const order = (side, action, step) => until(action.type, side, step).act(side, action);
  const firstSide = (pairs) => sideOf(Object.keys(pairs)[0]);
  const placements = (pairs) =>
    Object.entries(pairs).map(([name, cell]) => ({ unit: id(name), to: areaOf(cell, sideOf(name)) }));
  const attacking = (step) => (pairs) => {
    const attacks = Object.entries(pairs).map(([name, target]) => ({ unit: id(name), target: id(target) }));
    return order(firstSide(pairs), { type: 'attack', attacks }, step);
  };
  const named = (wanted) => (start(), state.units.filter(wanted).map((unit) => nameOf(unit.id)));

  const scene = {
    state,
    events,
    id,
    nameOf,
    cellOf,
    act,
    until,
    choices,
    unit: (name) => state.units[id(name)],
    at: (name) => (state.units[id(name)].area === null ? null : cellOf(state.units[id(name)].area)),
    draws: (...results) => (draws.push(...results), scene),

    move: (pairs, confirm = true) => order(firstSide(pairs), { type: 'move', moves: placements(pairs), confirm }),
    meet: (...names) => order(sideOf(names[0]), { type: 'meet', units: names.map(id) }),
    cast: (name, spell, target) =>
      order(sideOf(name), { type: 'cast', casts: [{ unit: id(name), spell, target: id(target) }] }),
    shoot: attacking('stationaryMissiles'),
    charge: attacking('charges'),
    melee: attacking('melee'),
    shootMoving: attacking('movingMissiles'),
    stray: (name, friend) =>
      order(1 - sideOf(name), { type: 'friendlyFire', strays: [{ unit: id(name), friend: id(friend) }] }),
    retreat: (pairs) => order(firstSide(pairs), { type: 'retreat', retreats: placements(pairs) }),
    stand: (side, choice) => order(side, { type: 'stand', choice }),
    pursue: (side, kills) => order(side, { type: 'pursue', kills }),
    sacrifice: (...names) => order(sideOf(names[0]), { type: 'sacrifice', units: names.map(id) }),
    /** To the first question of the round's last step, or the end of the battle. */
    playRound: () => (passUntil(() => state.step === 'ending'), scene),
    nextRound: () => (passUntil(() => false), scene),

    /** Where the unit can move to, when its side's turn comes. */
    reach(name) {
      const { units } = until('move', sideOf(name)).choices();
      return (units.find(({ unit }) => unit === id(name))?.routes ?? []).map(({ to }) => cellOf(to)).sort();
    },
    /** Where the unit may retreat to, when its side is asked. */
    ways: (name) =>
      until('retreat', sideOf(name))
        .choices()
        .units.find(({ unit }) => unit === id(name))
        .areas.map(cellOf)
        .sort(),
    /** Each attack so far, as `Knights charge levies 6-1`. */
    get attacks() {
      return events
        .filter(({ type }) => type === 'attacked')
        .map(
          ({ unit, means, target, attack, defence }) =>
            `${nameOf(unit)} ${means} ${nameOf(target)} ${attack}-${defence}`,
        );
    },
    get asked() {
      return events.filter(({ type }) => type === 'asked').map(({ decision }) => decision);
    },
    get engaged() {
      return named((unit) => unit.engaged);
    },
    get routed() {
      return named((unit) => unit.routed);
    },
    get destroyed() {
      return named((unit) => unit.fate === 'destroyed');
    },
    get escaped() {
      return named((unit) => unit.fate === 'escaped');
    },
  };
  return scene;
}
