import { refuse, type Refusal, type RefusalParams, type Result } from '../core/refusal.ts';
import { inEnglish } from '../i18n/english.ts';
import type { WireError } from '../wire/match.ts';

/** The HTTP status of each refusal that is no game's own. A game's rules refuse with 422. */
export const STATUSES = {
  badAction: 400,
  badJson: 400,
  badOptions: 400,
  badPlacings: 400,
  badRequest: 400,
  badTeams: 400,
  noSuchGame: 400,
  notInClub: 400,
  pushService: 400,
  seatCount: 400,
  tooDeep: 400,
  badCode: 401,
  badPasskey: 401,
  badToken: 401,
  needsToken: 401,
  signedOut: 401,
  badClubInvite: 403,
  badInvite: 403,
  hintsOff: 403,
  notHost: 403,
  notMember: 403,
  notOrganiser: 403,
  otherOrigin: 403,
  noSuchClub: 404,
  noSuchMatch: 404,
  noSuchRoute: 404,
  noSuchSeat: 404,
  noSuchThing: 404,
  alreadyStarted: 409,
  changedMeanwhile: 409,
  chatFull: 409,
  keyReused: 409,
  lastOrganiser: 409,
  matchFull: 409,
  matchOver: 409,
  matchTooLong: 409,
  newerRules: 409,
  noClock: 409,
  noRoom: 409,
  noSubstitute: 409,
  notOnline: 409,
  notOver: 409,
  notStarted: 409,
  notYourTurn: 409,
  otherPosition: 409,
  outOfTime: 409,
  paused: 409,
  playersSeat: 409,
  playsInRound: 409,
  seasonClosed: 409,
  seatClaimed: 409,
  seenSecrets: 409,
  staleDecision: 409,
  tooFewEntrants: 409,
  turnTooLong: 409,
  tooLarge: 413,
  notJson: 415,
  botsBusy: 429,
  storageSpent: 429,
  tooManyMessages: 429,
  tooManyRequests: 429,
  tooManySockets: 429,
  serverFault: 500,
  noPage: 503,
  storeUnavailable: 503,
} as const;
type Code = keyof typeof STATUSES;

/** A request that the server will not or cannot carry out. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal, { game, cause }: { game?: string; cause?: unknown } = {}) {
    super(inEnglish(refusal, game), { cause });
    this.refusal = refusal;
  }

  static as(code: Code, params?: RefusalParams, cause?: unknown): Refused {
    return new Refused(refuse(null, code, params), { cause });
  }

  get status(): number {
    return STATUSES[this.refusal.code as Code] ?? 422;
  }

  get wire(): WireError {
    return { ...this.refusal, message: this.message };
  }
}

export const isRefused = (error: unknown, code: Code): boolean =>
  error instanceof Refused && error.refusal.code === code;

export function orThrow<Value>(result: Result<Value>, game?: string): Value {
  if (!result.ok) throw new Refused(result.refusal, { game });
  return result.value;
}
