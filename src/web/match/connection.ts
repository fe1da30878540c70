import type { MatchAction } from '../../core/entry.ts';
import type { GameTypes } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { Seat, Viewer } from '../../core/seat.ts';
import type { ServerMessage } from '../../wire/live.ts';
import type { LogLine, SubmitAction, WireError } from '../../wire/match.ts';
import type { ChatLine } from '../../wire/online.ts';
import { api, ApiError, matchPath, randomKey, refusalOf, type Call } from '../api.ts';
import { seatsOf, type Held } from '../held-seats.ts';
import { fetchMissed, missedSince } from '../online/missed.ts';
import { EMPTY_ROOM, roomAfter, withChat, type Room } from '../online/room.ts';
import type { Reason } from '../parts/Refused.tsx';
import { LiveSocket } from './live-socket.ts';
import { isAsked, Playback, type Script, type Shown } from './playback.ts';

/** A replay has no match on the server, and brings its record. */
type Source = Pick<Held, 'id' | 'tokens'> & { record?: MatchRecord };

export interface ConnectionState<T extends GameTypes> {
  /** Null until the first whole view has come. */
  shown: Shown<T> | null;
  link: 'connecting' | 'live' | 'lost';
  /** An action is on its way, and not yet known to be saved. */
  saving: boolean;
  refusal: Reason | null;
  /** Why the match cannot be watched any more. */
  ended: WireError | null;
  room: Room;
  /** The version that the player last saw, if the game has since moved on unwatched. */
  missed: number | null;
}

/** An acknowledgement comes right behind its change, so the page waits this long to draw both at once. */
const ACK_WAIT_MS = 30;

/** One page's line to one match: it follows the watched seat's view, and delivers each action exactly once. */
export class Connection<T extends GameTypes = GameTypes> {
  readonly playback: Playback<T>;
  readonly seats: readonly Seat[];
  readonly #held: Source;
  readonly #listeners = new Set<() => void>();
  #state: ConnectionState<T> = {
    shown: null,
    link: 'connecting',
    saving: false,
    refusal: null,
    ended: null,
    room: EMPTY_ROOM,
    missed: null,
  };
  #socket: LiveSocket | null = null;
  #watched: Viewer;
  /** The player picked the watched seat, so it stays until the game moves on. */
  #pinned = false;
  /** What was missed is being shown again. The live game is taken up afresh afterwards. */
  #rewound = false;
  #pending: { submit: SubmitAction; settle: (saved: boolean) => void } | null = null;
  #ackWait: ReturnType<typeof setTimeout> | undefined;

  constructor(held: Source, first: Viewer, script: Script<T>) {
    this.#held = held;
    this.#watched = first;
    this.seats = seatsOf(held);
    this.playback = new Playback(script, (shown) => this.#set({ shown }));
  }

  get id(): string {
    return this.#held.id;
  }

  get watched(): Viewer {
    return this.#watched;
  }

  readonly state = (): ConnectionState<T> => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  open(origin: string): void {
    this.#socket = new LiveSocket(origin.replace(/^http/, 'ws') + matchPath(this.#held.id, '/live'), {
      onOpen: () => this.#watch(),
      onMessage: (message) => this.#receive(message as ServerMessage<T>),
      onDrop: () => {
        this.#set({ link: 'lost' });
        void this.#checkStillThere();
      },
    });
  }

  close(): void {
    this.#socket?.close();
    this.#socket = null;
    this.playback.stop();
  }

  probe(): void {
    this.#socket?.probe();
  }

  /**
   * Resolves to true once the action is saved, and to false if it is refused or another is still on its way, as the
   * second half of a double click is. Unless `anyTime`, it answers only the decision that is on the screen.
   */
  act(action: T['action'] | MatchAction, { anyTime = false } = {}): Promise<boolean> {
    const match = this.#state.shown?.match;
    if (!match || this.#pending || match.seat !== this.#watched) return Promise.resolve(false);
    const submit = { key: randomKey(), action, ...(anyTime ? {} : { decision: match.decision }) };
    return new Promise((settle) => {
      this.#pending = { submit, settle };
      this.#set({ saving: true, refusal: null, missed: null });
      this.playback.hurry();
      if (this.#state.link === 'live') this.#socket?.send({ type: 'act', ...submit });
    });
  }

  lookAs(seat: Seat): void {
    if (this.#pending) return;
    this.#pinned = true;
    this.#watched = seat;
    this.#watch();
  }

  refuse(refusal: Reason | null): void {
    this.#set({ refusal });
  }

  /** Asks one of the match's routes as the watched seat. Null, with the refusal on show, if that fails. */
  async call<Reply>(route: string, request: Call = {}): Promise<Reply | null> {
    const seat = this.#watched;
    try {
      const reply = await api<Reply>(matchPath(this.#held.id, route), { token: this.#token(), ...request });
      return seat === this.#watched ? reply : null;
    } catch (error) {
      this.refuse(refusalOf(error));
      return null;
    }
  }

  get<Reply>(route: string): Promise<Reply | null> {
    return this.call(route);
  }

  addChat(lines: readonly ChatLine[]): void {
    this.#set({ room: withChat(this.#state.room, lines) });
  }

  forgetMissed(): void {
    this.#set({ missed: null });
  }

  /** Winds the view back to what the player last saw, and plays back what has happened since. */
  async showMissed(): Promise<void> {
    const seen = this.#state.missed!;
    this.forgetMissed();
    const missed = await fetchMissed<T>((route) => this.get(route), seen);
    if (!missed?.log.length) return;
    const { match, log } = this.#state.shown!;
    const earlier = log.filter(({ version }) => version <= seen);
    this.playback.reset({ ...match, view: missed.view, over: false }, earlier);
    this.playback.add(...missed.log.map((line) => ({ line, status: {} })));
    this.#rewound = true;
    this.#set({});
  }

  async record(): Promise<MatchRecord | null> {
    return this.#held.record ?? this.get<MatchRecord>('/record');
  }

  async loadOlderLog(): Promise<void> {
    const reply = await this.get<{ log: LogLine<T>[] }>(`/log?before=${this.#state.shown?.log[0]?.version ?? 1}`);
    if (reply) this.playback.addOlder(reply.log);
  }

  #token(): string | undefined {
    return this.#watched === null ? undefined : this.#held.tokens[this.#watched];
  }

  #watch(): void {
    this.#socket?.send({ type: 'watch', token: this.#token() });
  }

  #receive(message: ServerMessage<T>): void {
    if (message.type === 'change' && this.#pending) this.#ackWait ??= setTimeout(() => this.#publish(), ACK_WAIT_MS);
    const room = roomAfter(this.#state.room, message);
    const { status } = room;
    const urgent =
      message.type !== 'change' || !status || status.over || this.seats.some((seat) => isAsked(status, seat));
    // Bots act faster than a large chart is drawn, so while playback is behind, their moves wait for its next moment.
    if (!urgent && this.#state.shown?.behind) this.#state = { ...this.#state, room };
    else if (room !== this.#state.room) this.#set({ room });
    switch (message.type) {
      case 'whole':
        if (message.match.seat !== this.#watched) return;
        this.#rewound = false;
        if (this.#state.link !== 'live' && this.seats.length === 1) {
          this.#set({ missed: this.#state.missed ?? missedSince(this.id, this.#watched, message.log) });
        }
        this.playback.reset(message.match, message.log);
        if (this.#state.link === 'live') return;
        this.#set({ link: 'live' });
        // The answer tells the server's time.
        if (message.match.clock) this.#socket?.send({ type: 'ping' });
        // Under its old key, so that it is done once even if the first copy did arrive.
        if (this.#pending) this.#socket?.send({ type: 'act', ...this.#pending.submit });
        return;
      case 'change':
        if (this.#rewound || this.#state.shown?.match.seat !== this.#watched) return;
        if (message.status.waitingFor) this.#pinned = false;
        return this.playback.add({ line: message.line, status: message.status });
      case 'ack':
        return this.#settle(message.key, null);
      case 'error':
        if (message.key !== undefined) return this.#settle(message.key, message.error);
        this.refuse(message.error);
        return this.#socket?.drop();
      default:
    }
  }

  #settle(key: string, refusal: WireError | null): void {
    const pending = this.#pending;
    if (pending?.submit.key !== key) return;
    this.#pending = null;
    this.#set({ saving: false, refusal });
    if (this.#ackWait !== undefined) this.#publish();
    // The page thought it legal, so it may be looking at an old position.
    if (refusal) this.#watch();
    pending.settle(refusal === null);
  }

  /** A socket that fails does not say why. */
  async #checkStillThere(): Promise<void> {
    try {
      await api(matchPath(this.#held.id, '/summary'), { token: this.#token() });
    } catch (error) {
      if (!(error instanceof ApiError) || ![401, 403, 404].includes(error.status)) return;
      this.close();
      this.#set({ ended: error.refusal });
    }
  }

  /** On a shared screen, turns to a seat that must decide once the watched one has seen all that it did. */
  #followTheTurn(): void {
    const { shown, saving } = this.#state;
    if (!shown || shown.behind || shown.moment || saving || this.#pinned) return;
    if (shown.match.seat !== this.#watched || isAsked(shown.match, this.#watched)) return;
    const next = this.seats.find((seat) => isAsked(shown.match, seat));
    if (next === undefined) return;
    this.#watched = next;
    this.#watch();
  }

  #set(change: Partial<ConnectionState<T>>): void {
    this.#state = { ...this.#state, ...change };
    const { shown } = this.#state;
    if (this.#rewound && shown && !shown.behind && !shown.moment && change.room === undefined) this.#watch();
    this.#followTheTurn();
    if (this.#ackWait === undefined) this.#publish();
  }

  #publish(): void {
    clearTimeout(this.#ackWait);
    this.#ackWait = undefined;
    for (const listener of this.#listeners) listener();
  }
}
