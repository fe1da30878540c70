import type { Game } from '../../core/game.ts';
import { actionSchema, type Action } from './actions.ts';
import { apply } from './apply.ts';
import { choices, type Choices } from './choices.ts';
import { endOnStandings, resign } from './ending.ts';
import type { GalaxyEvent } from './events.ts';
import { inLull } from './lull.ts';
import { fog } from './fog.ts';
import { show } from './show.ts';
import { check, play, start, waitingFor } from './play.ts';
import { optionsSchema, resolve, rulesSchema, type Options, type Rules } from './rules.ts';
import { setup } from './setup.ts';
import { stakeIn } from './stake.ts';
import { placingsOf } from './standings.ts';
import { clone, type State } from './state.ts';
import { imagine, reach, view, type View } from './view.ts';
import { alternating } from './teams.ts';

export interface GalaxyTypes {
  options: Options;
  rules: Rules;
  state: State;
  view: View;
  action: Action;
  event: GalaxyEvent;
  choices: Choices;
}

export const galaxy: Game<GalaxyTypes> = {
  id: 'galaxy',
  revision: 2,
  seats: { min: 2, max: 6 },
  optionsSchema,
  rulesSchema,
  actionSchema,
  resolve,
  setup,
  start,
  waitingFor,
  choices,
  check,
  play,
  apply,
  clone,
  reach,
  outcome(state) {
    const { ending, round, order } = state.board;
    return ending && { winners: ending.winners, placings: placingsOf(state, ending.winners), rounds: round, order };
  },
  stakeIn,
  resign,
  adjudicate: (table) => endOnStandings(table, 'agreement'),
  inPlay: ({ board }, seat) => !board.players[seat]!.out,
  delegated: ({ board }, seat) => inLull(board) === seat,
  view,
  show,
  follow: apply,
  imagine,
  fog,
  ownCommand: [{ type: 'standingOrders', orders: { mode: 'ask' } }],
  seating: {
    inOrder: { order: 'seats' },
    inTeams: (teams, seats) => ({ teams: teams ? alternating(teams, seats) : undefined }),
    teamsIn: ({ rules }) => rules.teams,
  },
};
