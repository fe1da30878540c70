import { useTranslation } from 'react-i18next';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Page, Panel } from '../parts/Page.tsx';
import { Rulebook } from './Rulebook.tsx';

export function RulesScreen({ game }: { game: string }) {
  const { t } = useTranslation();
  const rule = useLocationProperty(() => location.hash.slice(1).toUpperCase());
  return (
    <Page title={t('rules.title', { game: t(`games.${game}.name`) })}>
      <Panel>
        <Rulebook key={game} game={game} rule={rule} level={2} onRule={(next) => (location.hash = next)} />
      </Panel>
    </Page>
  );
}
