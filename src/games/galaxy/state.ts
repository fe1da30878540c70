import type { Seat, Viewer } from '../../core/seat.ts';
import type { BoardEvent } from './events.ts';
import { NO_SHIPS, type Fleet, type Force, type ShipType } from './fleet.ts';
import type { PlanetId } from './map.ts';
import type { Rules, StandingOrders } from './rules.ts';

export interface Planet extends Force {
  readonly owner: Seat | null;
  /** Those of `ships` that have no fuel (G16). */
  readonly grounded: Fleet;
  /** G36: in a view, the planet is out of sight. It stands as it did in round `seenIn`, or empty if it was never seen. */
  readonly hidden?: true;
  readonly seenIn?: number;
}

export interface Garrison extends Force {
  readonly planet: PlanetId;
}

export interface Contingent extends Force {
  readonly from: PlanetId;
}

export interface March extends Contingent {
  readonly to: PlanetId;
}

interface AttackTerms {
  /** The stop-loss: the attack is called off once a roll leaves it this many troops or fewer. */
  readonly stopAt: number;
  /** G30: call off before the first roll if the planet has changed hands. */
  readonly callOffIfNew: boolean;
}

export interface AttackOrder extends AttackTerms {
  readonly planet: PlanetId;
}

export interface Attack extends AttackOrder {
  readonly seat: Seat;
  /** In map order. */
  readonly contingents: readonly Contingent[];
  /** Who held the planet when the order was given. */
  readonly expected: Seat | null;
}

export interface Battle {
  readonly attack: Attack;
  readonly rolls: number;
  /** What the attacker has ordered; `wait` means that he is being asked. */
  readonly pace: 'wait' | 'once' | 'toEnd';
  /** `held` lasts for one roll. */
  readonly defender: 'unasked' | 'asked' | 'held';
  /** A defender who has held is asked again once his chance to hold is under this; 1 means before every roll. */
  readonly askBelow: number;
}

export type SurgeOrder = March & AttackTerms & { readonly expected: Seat | null };

/** G31: given in secret, and carried out later if it still can be. */
export type LateOrder =
  | { readonly kind: 'surge'; readonly seat: Seat; readonly march: SurgeOrder }
  | { readonly kind: 'transfer'; readonly seat: Seat; readonly march: March };

/** The points of a turn at which a player can be asked. `food`, `maintenance` and `fuel` ask who goes unpaid. */
export type Step = 'reinforce' | 'food' | 'maintenance' | 'ships' | 'fuel' | 'move' | 'combat' | 'fortify';

export type Bill = 'food' | 'maintenance' | 'fuel';

/** The credits of a player's latest turn: what he began with, earned and has spent. */
export type Accounts = Readonly<Record<'opening' | 'income' | 'recruits' | Bill | 'ships' | 'transfers', number>>;

export interface Player {
  /** Null while he has nothing to decide; in a draft, once he has committed. */
  readonly step: Step | null;
  readonly out: boolean;
  readonly credits: number;
  readonly accounts: Accounts;
  /** Null in another side's view. */
  readonly hand: Fleet | null;
  readonly cards: number;
  /** The reinforcement track (G15). A ship can be placed from round `due`. */
  readonly track: readonly { readonly ship: ShipType; readonly due: number }[];
  /** Reinforcements left to place in the `reinforce` step. */
  readonly troopsDue: number;
  /** Troops from traded cards, which must be placed next. */
  readonly troopsTraded: number;
  readonly recruitedOn: readonly PlanetId[];
  /** Units that the latest bill left unpaid, until he has chosen them. */
  readonly unpaid: number;
  /** Left to spend in the `ships` step. */
  readonly buildPoints: number;
  /** Planned, and not yet made. */
  readonly marches: readonly March[];
  readonly attackOrders: readonly AttackOrder[];
  readonly surges: number;
  readonly earnedCard: boolean;
  /** Who took the planet that he lost last (G26). */
  readonly beatenBy: Seat | null;
}

/** A planet taken from a player this turn. The force is what has come since and cannot surge (G22, G31). */
export type Conquest = Garrison;

/** `turns` throughout in that style; the rest are the parts of a simultaneous round, in order. */
export type Stage = 'turns' | 'planning' | 'battles' | 'aftermath' | 'surges';

export interface Ending {
  readonly winners: Seat[];
  readonly by: 'conquest' | 'capitals' | 'dominion' | 'roundLimit' | 'agreement' | 'resignation' | 'stalemate';
}

/** Only `planets` and `players` are changed in place; all else is replaced, so a copy is two short arrays. */
export interface Board {
  round: number;
  /** The last round in which a player took a planet, empty or not. */
  lastTaken: number;
  stage: Stage;
  /** The order of play. */
  order: readonly Seat[];
  /** Whose turn it is, in the `turns` style. */
  turn: Seat | null;
  /** G30: this round's, once drawn. */
  initiative: readonly Seat[];
  planets: Planet[];
  players: Player[];
  /** Still to be fought; in simultaneous play, in their order. */
  attacks: readonly Attack[];
  battle: Battle | null;
  conquests: readonly Conquest[];
  lateOrders: readonly LateOrder[];
  discards: Fleet;
  /** G34: who has gone out, with those who went at one moment together, and who has resigned. The latest are last. */
  fallen: readonly (readonly Seat[])[];
  resigned: readonly Seat[];
  ending: Ending | null;
  /** G33, G36: in a view under fog, the seats that are known to be at the mark. */
  atTheMark?: readonly Seat[];
}

/** A seat's secret planning (G28, G31), played on its own copy of the board. The real one waits for the reveal. */
export interface SecretPlan {
  board: Board;
  events: readonly BoardEvent[];
}

/** A view has the same shape, with null for other seats' hands, drafts and standing orders. */
export interface State {
  readonly rules: Rules;
  board: Board;
  drafts: (SecretPlan | null)[];
  standingOrders: (StandingOrders | null)[];
  /** G36: one for each side, and one for spectators. A view has none. */
  sights?: Sight[];
}

/** G36: the game as one side knows it. */
export interface Sight extends Pick<State, 'board' | 'drafts'> {
  readonly viewers: readonly Viewer[];
}

export const EMPTY_PLANET: Planet = { owner: null, troops: 0, ships: NO_SHIPS, grounded: NO_SHIPS };

/** The one that is being fought, and those that wait. */
export const attacksUnderWay = ({ battle, attacks }: Board): readonly Attack[] =>
  battle ? [battle.attack, ...attacks] : attacks;

export function accountsOf(opening: number, income: number): Accounts {
  return { opening, income, recruits: 0, food: 0, maintenance: 0, ships: 0, fuel: 0, transfers: 0 };
}

type Editable<Fields> = { -readonly [Field in keyof Fields]: Fields[Field] };

/**
 * Puts a copy of the player on the board, for the caller to change: clones share the old one. It copies field by
 * field, because spreading gives players many hidden classes, which slows all that reads them.
 */
export function editPlayer(board: Board, seat: Seat): Editable<Player> {
  const player = board.players[seat]!;
  return (board.players[seat] = {
    step: player.step,
    out: player.out,
    credits: player.credits,
    accounts: player.accounts,
    hand: player.hand,
    cards: player.cards,
    track: player.track,
    troopsDue: player.troopsDue,
    troopsTraded: player.troopsTraded,
    recruitedOn: player.recruitedOn,
    unpaid: player.unpaid,
    buildPoints: player.buildPoints,
    marches: player.marches,
    attackOrders: player.attackOrders,
    surges: player.surges,
    earnedCard: player.earnedCard,
    beatenBy: player.beatenBy,
  });
}

export function cloneBoard(board: Board): Board {
  const copy: Board = {
    round: board.round,
    lastTaken: board.lastTaken,
    stage: board.stage,
    order: board.order,
    turn: board.turn,
    initiative: board.initiative,
    planets: board.planets.slice(),
    players: board.players.slice(),
    attacks: board.attacks,
    battle: board.battle,
    conquests: board.conquests,
    lateOrders: board.lateOrders,
    discards: board.discards,
    fallen: board.fallen,
    resigned: board.resigned,
    ending: board.ending,
  };
  if (board.atTheMark) copy.atTheMark = board.atTheMark;
  return copy;
}

export const cloneDraft = (draft: SecretPlan | null): SecretPlan | null =>
  draft && { board: cloneBoard(draft.board), events: draft.events };

export const cloneSight = ({ viewers, board, drafts }: Sight): Sight => ({
  viewers,
  board: cloneBoard(board),
  drafts: drafts.map(cloneDraft),
});

export function clone({ rules, board, drafts, standingOrders, sights }: State): State {
  const copy = {
    rules,
    board: cloneBoard(board),
    drafts: drafts.map(cloneDraft),
    standingOrders: standingOrders.slice(),
  };
  return sights ? { ...copy, sights: sights.map(cloneSight) } : copy;
}

/** The board with only these seats' hands showing. */
export function boardSeenBy(board: Board, seats: readonly Seat[]): Board {
  const seen = cloneBoard(board);
  for (let seat = 0; seat < seen.players.length; seat++) if (!seats.includes(seat)) editPlayer(seen, seat).hand = null;
  return seen;
}
