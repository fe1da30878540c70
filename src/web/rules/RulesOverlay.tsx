import { Suspense, useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../parts/Dialog.tsx';
import { Rulebook } from './Rulebook.tsx';
import { OpenRules } from './RuleLink.tsx';

/** Inside it, a link to a rule opens the rulebook without leaving the screen. */
export function RulesOverlay({ game, children }: { game: string; children: ReactNode }) {
  const { t } = useTranslation();
  const [opened, setOpened] = useState<{ rule?: string } | null>(null);
  const open = useCallback((rule?: string) => setOpened({ rule }), []);
  return (
    <OpenRules value={open}>
      {children}
      {opened && (
        <Dialog wide title={t('rules.title', { game: t(`games.${game}.name`) })} onClose={() => setOpened(null)}>
          <Suspense fallback={<p>{t('loading')}</p>}>
            <Rulebook game={game} rule={opened.rule} level={3} />
          </Suspense>
        </Dialog>
      )}
    </OpenRules>
  );
}
