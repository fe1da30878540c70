import type { Action, Campaign } from '../../games/campaign/index.ts';
import type { Action as GalaxyAction } from '../../games/galaxy/actions.ts';
import type { Coach } from '../coach.ts';
import { galaxyCoach } from '../galaxy/coach.ts';
import { warCardsCoach } from '../warcards/coach.ts';
import { campaignBots } from './bots.ts';
import { sideOf } from '../../games/campaign/index.ts';

export const campaignCoach: Coach<Campaign> = {
  chances: ({ galaxy }) => galaxyCoach.chances(galaxy),
  advise(view, seat, thinking) {
    const { field, beaten } = view;
    if (!field && !beaten) {
      const { action, reason } = galaxyCoach.advise(view.galaxy, seat, thinking);
      return { action, reason: { ...reason, code: `galaxy:${reason.code}` } };
    }
    if (field?.battle) {
      const { action, reason } = warCardsCoach.advise(field.battle, sideOf(field, seat)!, thinking);
      return { action: { type: 'field', action }, reason: { ...reason, code: `warcards:${reason.code}` } };
    }
    const action: Action = campaignBots.hard.decide(view, seat, thinking);
    return { action, reason: { code: action.type, params: {} } };
  },
  weighs: ({ galaxy }, seat) => galaxyCoach.weighs(galaxy, seat),
  tryOut: (view, seat, actions, dice) => galaxyCoach.tryOut(view.galaxy, seat, actions as GalaxyAction[], dice),
};
