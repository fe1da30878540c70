import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Page } from '../parts/Page.tsx';
import { PrintDesk, PRINTED_GAMES } from './PrintDesk.tsx';

export function PrintScreen({ game }: { game?: string }) {
  const { t } = useTranslation('print');
  const [, navigate] = useLocation();
  return (
    <Page title={t('title')}>
      <PrintDesk
        game={PRINTED_GAMES.find((id) => id === game) ?? PRINTED_GAMES[0]}
        onGame={(next) => navigate(`/print/${next}`, { replace: true, state: history.state as unknown })}
      />
    </Page>
  );
}
