import { afterLosses, amended, arrive, arriveToRest, changeHand, ground, leave, pay } from './edits.ts';
import type { BoardEvent, GalaxyEvent } from './events.ts';
import { minus, NO_SHIPS, oneShip, plus, sizeOf, troopsOnly } from './fleet.ts';
import { planAfter } from './plan.ts';
import { show } from './show.ts';
import { accountsOf, boardSeenBy, editPlayer, EMPTY_PLANET, type Board, type State } from './state.ts';

/** Works on a view too, given the events shown to its viewer. */
export function apply(state: State, event: GalaxyEvent): void {
  if (event.type === 'standingOrdersSet') return void (state.standingOrders[event.seat] = event.orders);
  write(state, event);
  // A search plays with no fog, and leaves the sights alone.
  if (!state.sights || !event.seenBy) return;
  for (const sight of state.sights) {
    const seen = show(event, sight.viewers[0]!);
    if (seen) write(sight, seen);
  }
}

function write(state: Pick<State, 'board' | 'drafts'>, event: GalaxyEvent): void {
  switch (event.type) {
    case 'draftOpened':
      state.drafts[event.seat] = { board: boardSeenBy(state.board, [event.seat]), events: [] };
      return;
    case 'drafted': {
      const draft = state.drafts[event.seat]!;
      applyToBoard(draft.board, event.event);
      draft.events = [...withoutReplaced(draft.events, event.event), event.event];
      return;
    }
    case 'standingOrdersSet':
    case 'glimpsed':
      return;
    case 'stageBegan':
    case 'ended':
      state.drafts.fill(null);
      return applyToBoard(state.board, event);
    default:
      return applyToBoard(state.board, event);
  }
}

/** The reveal reads plans from the draft's board, and a draft that kept all these would grow with each change of mind. */
const withoutReplaced = (events: readonly BoardEvent[], { type }: BoardEvent): readonly BoardEvent[] =>
  type === 'marchesOrdered' || type === 'attacksListed' ? events.filter((earlier) => earlier.type !== type) : events;

export function applyToBoard(board: Board, event: BoardEvent): void {
  (writers[event.type] as (board: Board, event: BoardEvent) => void)(board, event);
}

const writers: { [Type in BoardEvent['type']]: (board: Board, event: Extract<BoardEvent, { type: Type }>) => void } = {
  started(board, { seat, planet, troops, credits }) {
    arrive(board, seat, planet, troopsOnly(troops));
    editPlayer(board, seat).credits = credits;
  },
  headStarted(board, { seat, planet, troops, credits }) {
    arrive(board, seat, planet, troopsOnly(troops));
    editPlayer(board, seat).credits += credits;
  },
  orderRolled: (board, { order }) => (board.order = order),
  roundBegan(board, { round }) {
    board.round = round;
    board.conquests = [];
    board.initiative = [];
  },
  turnBegan(board, { seat }) {
    board.turn = seat;
    board.conquests = [];
  },
  stepBegan: (board, { seat, step }) => (editPlayer(board, seat).step = step),
  stageBegan: (board, { stage }) => (board.stage = stage),
  initiativeDrawn: (board, { initiative }) => (board.initiative = initiative),
  lateOrdersRevealed: (board, { orders }) => (board.lateOrders = orders),
  lateOrderTaken: (board) => (board.lateOrders = board.lateOrders.slice(1)),
  seatResigned: (board, { seat }) => (board.resigned = [...board.resigned, seat]),
  eliminated(board, { seat, heir, hand, cards, together }) {
    const { fallen } = board;
    board.fallen = together ? fallen.with(-1, [...fallen.at(-1)!, seat]) : [...fallen, [seat]];
    changeHand(board, seat, hand && minus(NO_SHIPS, hand), -cards);
    Object.assign(editPlayer(board, seat), { out: true, step: null, track: [], cards: 0 });
    if (heir === null) board.discards = plus(board.discards, hand!);
    else changeHand(board, heir, hand, cards);
  },
  ended: (board, { ending }) => (board.ending = ending),
  sighted(board, { planets, rest }) {
    for (const [id, planet] of planets) board.planets[id] = planet;
    Object.assign(board, rest);
    board.players = board.players.slice();
  },

  incomeTaken(board, { seat, credits: income, troopsDue }) {
    const player = editPlayer(board, seat);
    player.accounts = accountsOf(player.credits, income);
    player.credits += income;
    player.troopsDue = troopsDue;
    player.recruitedOn = [];
    player.surges = 0;
    player.earnedCard = false;
  },
  placed(board, { seat, planet, troops }) {
    arrive(board, seat, planet, troopsOnly(troops));
    editPlayer(board, seat).troopsDue -= troops;
  },
  recruited(board, { seat, planet, price }) {
    arrive(board, seat, planet, troopsOnly(1));
    const player = pay(board, seat, 'recruits', price);
    player.recruitedOn = [...player.recruitedOn, planet];
  },
  launched(board, { seat, planet, ships }) {
    arrive(board, seat, planet, { troops: 0, ships });
    // Ships of one type are on the track in the order in which they fall due.
    const left = { ...ships };
    const player = editPlayer(board, seat);
    player.track = player.track.filter(({ ship }) => left[ship]-- <= 0);
  },
  refuelled: (board, { planets }) => planets.forEach((planet) => ground(board, planet, NO_SHIPS)),
  billed: (board, { seat, bill, paid, unpaid }) => (pay(board, seat, bill, paid).unpaid = unpaid),
  rebelled(board, { seat, forces }) {
    for (const force of forces) leave(board, force.planet, force);
    editPlayer(board, seat).unpaid = 0;
  },
  planetEmptied(board, { seat, planet }) {
    board.planets[planet] = EMPTY_PLANET;
    board.conquests = board.conquests.filter((conquest) => conquest.planet !== planet);
    editPlayer(board, seat).beatenBy = null;
  },
  grounded(board, { seat, forces }) {
    for (const { planet, ships } of forces) ground(board, planet, ships);
    editPlayer(board, seat).unpaid = 0;
  },
  yardsOpened: (board, { seat, buildPoints }) => (editPlayer(board, seat).buildPoints = buildPoints),
  shipOrdered(board, { seat, ship, due, price, points }) {
    const player = pay(board, seat, 'ships', price);
    const later = player.track.findIndex((other) => other.ship === ship && other.due > due);
    player.track = player.track.toSpliced(later < 0 ? Infinity : later, 0, { ship, due });
    player.buildPoints -= points;
  },
  cardDrawn: (board, { seat, card }) => changeHand(board, seat, card && oneShip(card), 1),
  deckRefilled: (board) => (board.discards = NO_SHIPS),
  traded(board, { seat, cards, troops }) {
    changeHand(board, seat, minus(NO_SHIPS, cards), -sizeOf(cards));
    editPlayer(board, seat).troopsTraded += troops;
    board.discards = plus(board.discards, cards);
  },
  tradedPlaced(board, { seat, planet, troops }) {
    arriveToRest(board, seat, planet, troopsOnly(troops));
    editPlayer(board, seat).troopsTraded -= troops;
  },
  creditsGiven(board, { seat, to, credits }) {
    pay(board, seat, 'transfers', credits);
    const taker = editPlayer(board, to);
    taker.credits += credits;
    taker.accounts = { ...taker.accounts, opening: taker.accounts.opening + credits };
  },
  transferred(board, { seat, march, price }) {
    leave(board, march.from, march);
    arriveToRest(board, seat, march.to, march);
    pay(board, seat, 'transfers', price);
  },

  marchesOrdered: (board, { seat, marches }) => (editPlayer(board, seat).marches = planAfter(board, seat, marches)),
  marchesPlanned: (board, { seat, marches }) => (editPlayer(board, seat).marches = marches),
  attacksListed: (board, { seat, orders }) => (editPlayer(board, seat).attackOrders = orders),
  marched(board, { seat, moves, sorties }) {
    for (const march of moves) leave(board, march.from, march);
    for (const march of sorties) leave(board, march.from, march);
    for (const march of moves) arrive(board, seat, march.to, march);
    const player = editPlayer(board, seat);
    player.marches = [];
    player.attackOrders = [];
  },
  landed: (board, { seat, planet, force }) => arrive(board, seat, planet, force),
  attackLaunched: (board, { attack }) => (board.attacks = board.attacks.concat([attack])),
  surged(board, { seat, march }) {
    leave(board, march.from, march);
    editPlayer(board, seat).surges++;
  },
  battleBegan(board, { attack }) {
    board.attacks = board.attacks.filter(({ seat, planet }) => seat !== attack.seat || planet !== attack.planet);
    board.battle = { attack, rolls: 0, pace: 'toEnd', defender: 'unasked', askBelow: 1 };
  },
  pressed(board, { pace, stopAt }) {
    const { attack, rolls, defender, askBelow } = board.battle!;
    board.battle = { attack: amended(attack, attack.contingents, stopAt), rolls, pace, defender, askBelow };
  },
  defenderAsked(board) {
    const { attack, rolls, pace, askBelow } = board.battle!;
    board.battle = { attack, rolls, pace, defender: 'asked', askBelow };
  },
  held(board, { askBelow }) {
    const { attack, rolls, pace } = board.battle!;
    board.battle = { attack, rolls, pace, defender: 'held', askBelow };
  },
  rolled: bleed,
  clashed: bleed,
  retreated(board, { seat, march }) {
    board.planets[march.from] = EMPTY_PLANET;
    arrive(board, seat, march.to, march);
  },
  conquered(board, { seat, planet, from, force }) {
    board.battle = null;
    if (from !== null) {
      board.planets[planet] = EMPTY_PLANET;
      const others = board.conquests.filter((conquest) => conquest.planet !== planet);
      board.conquests = [...others, { planet, troops: 0, ships: NO_SHIPS }];
      editPlayer(board, seat).earnedCard = true;
      editPlayer(board, from).beatenBy = seat;
    }
    arrive(board, seat, planet, force);
  },
  repelled: (board) => (board.battle = null),
  calledOff(board, { seat, survivors }) {
    board.battle = null;
    for (const force of survivors) if (force.to !== null) arriveToRest(board, seat, force.to, force);
  },
};

function bleed(board: Board, event: Extract<BoardEvent, { type: 'rolled' | 'clashed' }>): void {
  const { planet, attackerLosses, defenderLosses } = event;
  const { attack, rolls, pace, askBelow } = board.battle!;
  const left = attackerLosses.length === 0 ? attack : afterLosses(attack, attackerLosses);
  const next = pace === 'once' ? 'wait' : pace;
  board.battle = { attack: left, rolls: rolls + 1, pace: next, defender: 'unasked', askBelow };
  if (defenderLosses > 0) leave(board, planet, troopsOnly(defenderLosses));
}
