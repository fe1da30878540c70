import { useTranslation } from 'react-i18next';
import { FIELD_CATALOGUE } from '../campaign/catalogues.ts';
import { cataloguesOf } from '../i18n.ts';
import { Choice } from '../parts/fields.tsx';
import { RulesOverlay } from '../rules/RulesOverlay.tsx';
import { CampaignKit } from './campaign/CampaignKit.tsx';
import { GalaxyKit } from './galaxy/GalaxyKit.tsx';
import { WarCardsKit } from './warcards/WarCardsKit.tsx';

const KITS = { warcards: WarCardsKit, galaxy: GalaxyKit, campaign: CampaignKit };
export const PRINTED_GAMES = ['warcards', 'galaxy', 'campaign'] as const;
type PrintedGame = (typeof PRINTED_GAMES)[number];

/** Pages are put together outside React, where a catalogue cannot be waited for. */
const CATALOGUES = [
  'print',
  FIELD_CATALOGUE,
  ...['warcards', 'galaxy'].flatMap((game) => Object.values(cataloguesOf(game))),
];

/** All of print and play but its address, so that it can stand in any page. */
export function PrintDesk({ game, onGame }: { game: PrintedGame; onGame: (game: PrintedGame) => void }) {
  const { t } = useTranslation(CATALOGUES);
  const Kit = KITS[game];
  const options = PRINTED_GAMES.map((value) => ({ value, label: t(`shell:games.${value}.name`) }));
  return (
    <RulesOverlay game={game}>
      <Choice hideLabel label={t('game')} value={game} options={options} onChange={onGame} />
      <Kit />
    </RulesOverlay>
  );
}
