import type { Seat } from '../../core/seat.ts';
import type { BoardEvent, GalaxyEvent } from './events.ts';
import { minus, NO_FORCE, NO_SHIPS, oneShip, plus, sizeOf, type Fleet, type Force } from './fleet.ts';
import type { PlanetId } from './map.ts';
import { accountsOf, boardSeenBy, EMPTY_PLANET } from './state.ts';
import type { Accounts, Battle, Board, Player, State } from './state.ts';

/** Works on a view too, given the events shown to its viewer. */
export function apply(state: State, event: GalaxyEvent): void {
  switch (event.type) {
    case 'draftOpened':
      state.drafts[event.seat] = { board: boardSeenBy(state.board, event.seat), events: [] };
      return;
    case 'drafted': {
      const draft = state.drafts[event.seat]!;
      applyToBoard(draft.board, event.event);
      draft.events = [...draft.events, event.event];
      return;
    }
    case 'standingOrdersSet':
      state.standingOrders[event.seat] = event.orders;
      return;
    case 'stageBegan':
    case 'ended':
      state.drafts.fill(null);
      return applyToBoard(state.board, event);
    default:
      return applyToBoard(state.board, event);
  }
}

export function applyToBoard(board: Board, event: BoardEvent): void {
  (writers[event.type] as (board: Board, event: BoardEvent) => void)(board, event);
}

const writers: { [Type in BoardEvent['type']]: (board: Board, event: Extract<BoardEvent, { type: Type }>) => void } = {
  started(board, { seat, planet, troops, credits }) {
    arrive(board, seat, planet, troopsOnly(troops));
    change(board, seat, { credits });
  },
  orderRolled: (board, { order }) => (board.order = order),
  roundBegan: (board, { round }) => Object.assign(board, { round, conquests: [], initiative: [] }),
  turnBegan: (board, { seat }) => Object.assign(board, { turn: seat, conquests: [] }),
  stepBegan: (board, { seat, step }) => change(board, seat, { step }),
  stageBegan: (board, { stage }) => (board.stage = stage),
  initiativeDrawn: (board, { initiative }) => (board.initiative = initiative),
  lateOrdersRevealed: (board, { orders }) => (board.lateOrders = orders),
  lateOrderTaken: (board) => (board.lateOrders = board.lateOrders.slice(1)),
  eliminated(board, { seat, heir, hand, cards }) {
    changeHand(board, seat, hand && minus(NO_SHIPS, hand), -cards);
    change(board, seat, { out: true, step: null, track: [] });
    if (heir === null) board.discards = plus(board.discards, hand!);
    else changeHand(board, heir, hand, cards);
  },
  ended: (board, { ending }) => (board.ending = ending),

  incomeTaken(board, { seat, credits: income, troopsDue }) {
    const { credits } = board.players[seat]!;
    const accounts = accountsOf(credits, income);
    change(board, seat, {
      credits: credits + income,
      accounts,
      troopsDue,
      recruitedOn: [],
      surges: 0,
      earnedCard: false,
    });
  },
  placed(board, { seat, planet, troops }) {
    arrive(board, seat, planet, troopsOnly(troops));
    change(board, seat, { troopsDue: board.players[seat]!.troopsDue - troops });
  },
  recruited(board, { seat, planet, price }) {
    arrive(board, seat, planet, troopsOnly(1));
    pay(board, seat, 'recruits', price, { recruitedOn: [...board.players[seat]!.recruitedOn, planet] });
  },
  launched(board, { seat, planet, ships }) {
    arrive(board, seat, planet, { troops: 0, ships });
    // Ships of one type are on the track in the order in which they fall due.
    const left = { ...ships };
    change(board, seat, { track: board.players[seat]!.track.filter(({ ship }) => left[ship]-- <= 0) });
  },
  refuelled: (board, { planets }) => planets.forEach((planet) => ground(board, planet, NO_SHIPS)),
  billed: (board, { seat, bill, paid, unpaid }) => pay(board, seat, bill, paid, { unpaid }),
  rebelled(board, { seat, forces }) {
    for (const force of forces) leave(board, force.planet, force);
    change(board, seat, { unpaid: 0 });
  },
  planetEmptied(board, { seat, planet }) {
    board.planets[planet] = EMPTY_PLANET;
    change(board, seat, { beatenBy: null });
  },
  grounded(board, { seat, forces }) {
    for (const { planet, ships } of forces) ground(board, planet, ships);
    change(board, seat, { unpaid: 0 });
  },
  yardsOpened: (board, { seat, buildPoints }) => change(board, seat, { buildPoints }),
  shipOrdered(board, { seat, ship, due, price, points }) {
    const { track, buildPoints } = board.players[seat]!;
    pay(board, seat, 'ships', price, { track: [...track, { ship, due }], buildPoints: buildPoints - points });
  },
  cardDrawn: (board, { seat, card }) => changeHand(board, seat, card && oneShip(card), 1),
  deckRefilled: (board) => (board.discards = NO_SHIPS),
  traded(board, { seat, cards, troops }) {
    changeHand(board, seat, minus(NO_SHIPS, cards), -sizeOf(cards));
    change(board, seat, { troopsTraded: board.players[seat]!.troopsTraded + troops });
    board.discards = plus(board.discards, cards);
  },
  tradedPlaced(board, { seat, planet, troops }) {
    arriveToRest(board, seat, planet, troopsOnly(troops));
    change(board, seat, { troopsTraded: board.players[seat]!.troopsTraded - troops });
  },
  transferred(board, { seat, march, price }) {
    leave(board, march.from, march);
    arriveToRest(board, seat, march.to, march);
    pay(board, seat, 'transfers', price, {});
  },

  marchesPlanned: (board, { seat, marches }) => change(board, seat, { marches }),
  attacksListed: (board, { seat, orders }) => change(board, seat, { attackOrders: orders }),
  marched(board, { seat, moves, sorties }) {
    for (const march of [...moves, ...sorties]) leave(board, march.from, march);
    for (const march of moves) arrive(board, seat, march.to, march);
    change(board, seat, { marches: [], attackOrders: [] });
  },
  landed: (board, { seat, planet, force }) => arrive(board, seat, planet, force),
  attackLaunched: (board, { attack }) => (board.attacks = [...board.attacks, attack]),
  surged(board, { seat, march }) {
    leave(board, march.from, march);
    change(board, seat, { surges: board.players[seat]!.surges + 1 });
  },
  battleBegan(board, { attack }) {
    board.attacks = board.attacks.filter(({ seat, planet }) => seat !== attack.seat || planet !== attack.planet);
    board.battle = { attack, rolls: 0, pace: 'toEnd', defender: 'unasked', askBelow: 1 };
  },
  pressed: (board, { pace, stopAt }) => changeBattle(board, { pace, attack: { ...board.battle!.attack, stopAt } }),
  defenderAsked: (board) => changeBattle(board, { defender: 'asked' }),
  held: (board, { askBelow }) => changeBattle(board, { defender: 'held', askBelow }),
  rolled(board, { planet, attackerLosses, defenderLosses }) {
    const { attack, rolls, pace, askBelow } = board.battle!;
    const contingents = attack.contingents.map(({ from, troops, ships }) => {
      for (const loser of attackerLosses) if (loser === from) troops--;
      return { from, troops, ships };
    });
    const next = pace === 'once' ? 'wait' : pace;
    board.battle = { attack: { ...attack, contingents }, rolls: rolls + 1, pace: next, defender: 'unasked', askBelow };
    if (defenderLosses > 0) leave(board, planet, troopsOnly(defenderLosses));
  },
  retreated(board, { seat, march }) {
    board.planets[march.from] = EMPTY_PLANET;
    arrive(board, seat, march.to, march);
  },
  conquered(board, { seat, planet, from, force }) {
    board.battle = null;
    if (from !== null) {
      board.planets[planet] = EMPTY_PLANET;
      board.conquests = [...board.conquests.filter((conquest) => conquest.planet !== planet), { planet, ...NO_FORCE }];
      change(board, seat, { earnedCard: true });
      change(board, from, { beatenBy: seat });
    }
    arrive(board, seat, planet, force);
  },
  repelled: (board) => (board.battle = null),
  calledOff(board, { seat, survivors }) {
    board.battle = null;
    for (const force of survivors) if (force.to !== null) arriveToRest(board, seat, force.to, force);
  },
};

const troopsOnly = (troops: number): Force => ({ troops, ships: NO_SHIPS });

function change(board: Board, seat: Seat, changes: Partial<Player>): void {
  board.players[seat] = { ...board.players[seat]!, ...changes };
}

function changeBattle(board: Board, changes: Partial<Battle>): void {
  board.battle = { ...board.battle!, ...changes };
}

function changeHand(board: Board, seat: Seat, by: Fleet | null, count: number): void {
  const { hand, cards } = board.players[seat]!;
  change(board, seat, { hand: hand && plus(hand, by!), cards: cards + count });
}

function pay(board: Board, seat: Seat, item: keyof Accounts, price: number, changes: Partial<Player>): void {
  const { credits, accounts } = board.players[seat]!;
  change(board, seat, {
    ...changes,
    credits: credits - price,
    accounts: { ...accounts, [item]: accounts[item] + price },
  });
}

function ground(board: Board, planet: PlanetId, grounded: Fleet): void {
  board.planets[planet] = { ...board.planets[planet]!, grounded };
}

function leave(board: Board, planet: PlanetId, force: Force): void {
  const { owner, troops, ships, grounded } = board.planets[planet]!;
  board.planets[planet] = { owner, troops: troops - force.troops, ships: minus(ships, force.ships), grounded };
}

function arrive(board: Board, owner: Seat, planet: PlanetId, force: Force): void {
  const { troops, ships, grounded } = board.planets[planet]!;
  board.planets[planet] = { owner, troops: troops + force.troops, ships: plus(ships, force.ships), grounded };
}

function arriveToRest(board: Board, owner: Seat, planet: PlanetId, force: Force): void {
  arrive(board, owner, planet, force);
  board.conquests = board.conquests.map((resting) =>
    resting.planet === planet
      ? { planet, troops: resting.troops + force.troops, ships: plus(resting.ships, force.ships) }
      : resting,
  );
}
