import type { Stake, Table } from '../../core/game.ts';
import { galaxy } from '../galaxy/galaxy.ts';
import type { WithInterludes } from '../interlude.ts';
import { warCards, type Side } from '../warcards/index.ts';
import { actionSchema, type Action } from './actions.ts';
import { apply } from './apply.ts';
import { choices, type Choices } from './choices.ts';
import { delegated, generalsIn, interlude } from './command.ts';
import { isGalaxyEvent, type CampaignEvent } from './events.ts';
import { migrateRules } from './migration.ts';
import { fog } from './fog.ts';
import { check, play, waitingFor } from './play.ts';
import { optionsSchema, resolve, rulesSchema, type Options, type Rules } from './rules.ts';
import { clone, setup, type State } from './state.ts';
import { chartTable } from './tables.ts';
import { follow, imagine, reach, show, view, type View } from './view.ts';

export interface Campaign {
  options: Options;
  rules: Rules;
  state: State;
  view: View;
  action: Action;
  event: CampaignEvent;
  choices: Choices;
}

export type CampaignTable = Table<Campaign>;

/** Luck is counted in troops, and a troop in the field takes two hits, as most units do. */
const TROOPS_PER_HIT = 0.5;

function stakeIn(state: State, event: CampaignEvent): Stake | null {
  if (isGalaxyEvent(event)) return galaxy.stakeIn(state.galaxy, event);
  const stake = event.type === 'field' && warCards.stakeIn(state.field!.battle!, event.event);
  if (!stake) return null;
  const { seats } = state.field!;
  return {
    seat: seats[stake.seat as Side],
    against: seats[stake.against as Side],
    gain: stake.gain * TROOPS_PER_HIT,
    odds: stake.odds.map(({ gain, chance }) => ({ gain: gain * TROOPS_PER_HIT, chance })),
  };
}

export const campaign = {
  id: 'campaign',
  // It rises with either game's, as well as with its own.
  revision: 3 + (galaxy.revision - 1) + (warCards.revision - 1),
  seats: galaxy.seats,
  optionsSchema,
  rulesSchema,
  actionSchema,

  resolve,
  migrateRules,
  setup,
  start: (table) => galaxy.start(chartTable(table)),

  waitingFor,
  choices,
  check,
  play,
  apply,
  clone,
  reach,
  stakeIn,
  outcome: (state) => galaxy.outcome(state.galaxy),

  resign: (table, seat) => galaxy.resign(chartTable(table), seat),
  adjudicate: (table) => galaxy.adjudicate(chartTable(table)),
  inPlay: (state, seat) => galaxy.inPlay(state.galaxy, seat),
  delegated,
  generals: generalsIn,
  interlude,

  view,
  show,
  follow,
  imagine,
  fog,
  ownCommand: [...galaxy.ownCommand!, { type: 'delegateUnder', troops: 0 }],
  seating: { ...galaxy.seating!, teamsIn: (state) => galaxy.seating!.teamsIn(state.galaxy) },
} satisfies WithInterludes<Campaign>;
