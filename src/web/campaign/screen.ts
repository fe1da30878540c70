import { campaign, type Action, type Campaign } from '../../games/campaign/index.ts';
import type { Action as GalaxyAction } from '../../games/galaxy/actions.ts';
import { screen as chart } from '../galaxy/screen.ts';
import type { GameScreen } from '../game-page.ts';
import { screen as field } from '../warcards/screen.ts';
import { CampaignScreen } from './CampaignScreen.tsx';
import { FIELD_CATALOGUE } from './catalogues.ts';
import { pace } from './pace.ts';
import { hasSecrets } from './secrets.ts';
import { tell } from './tell.ts';
import { fieldText } from './words.ts';

function unconfirmed(action: Action): Action[] {
  if (action.type === 'field') return field.unconfirmed([action.action]).map((inner) => ({ ...action, action: inner }));
  return chart.unconfirmed([action as GalaxyAction]);
}

export const screen: GameScreen<Campaign> = {
  Screen: CampaignScreen,
  follow: campaign.follow,
  pace,
  tell,
  hasSecrets,
  nameIn: (reason, { view }) =>
    view.field?.battle ? field.nameIn!(reason, { t: fieldText(), view: view.field.battle }) : reason.params,
  adviceIn: (view) => (view.field?.battle ? [FIELD_CATALOGUE, 'warcards', 'campaign'] : ['campaign', 'galaxy']),
  unconfirmed: (actions) => actions.flatMap(unconfirmed),
};
