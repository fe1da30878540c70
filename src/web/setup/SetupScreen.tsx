import { use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameEntry, GameSetup } from '../game-page.ts';
import { Button } from '../parts/Button.tsx';
import { Toggle } from '../parts/fields.tsx';
import { Page, Panel } from '../parts/Page.tsx';
import { Refused } from '../parts/Refused.tsx';
import { RulesOverlay } from '../rules/RulesOverlay.tsx';
import { SeatList } from './SeatList.tsx';
import styles from './Setup.module.css';
import { useStart } from './use-start.ts';

const setups = new Map<GameEntry, Promise<GameSetup>>();

/** React needs the same promise on each render. */
function setupOf(entry: GameEntry): Promise<GameSetup> {
  if (!setups.has(entry)) setups.set(entry, entry.loadSetup());
  return setups.get(entry)!;
}

export function SetupScreen({ entry }: { entry: GameEntry }) {
  const setup = use(setupOf(entry));
  const { t } = useTranslation();
  const { start, starting, refusal } = useStart();
  const [seats, setSeats] = useState(entry.quickStart.seats);
  const [draft, setDraft] = useState(setup.initial);
  const [chosenHints, setHints] = useState<boolean | null>(null);
  const humans = seats.filter(({ kind }) => kind === 'human').length;
  const hints = chosenHints ?? humans < 2;

  return (
    <RulesOverlay game={entry.id}>
      <Page title={t('setup.title', { game: t(`games.${entry.id}.name`) })}>
        <div className={styles.columns}>
          <Panel title={t('setup.players')}>
            <SeatList seats={seats} limits={entry.seats} onChange={setSeats} />
            {humans !== 1 && <p className={styles.note}>{t(humans === 0 ? 'setup.noHumans' : 'setup.oneScreen')}</p>}
          </Panel>
          <Panel title={t('setup.options')}>
            <setup.Form draft={draft} onChange={setDraft} seats={seats} />
            <Toggle on={hints} onChange={setHints}>
              {t('setup.hints')}
            </Toggle>
          </Panel>
        </div>
        {refusal && <Refused reason={refusal} game={entry.id} />}
        <Button
          tone="primary"
          className={styles.start}
          disabled={starting}
          onPress={() => start({ game: entry.id, seats, hints, options: setup.optionsOf(draft, seats) })}
        >
          {t('setup.start')}
        </Button>
      </Page>
    </RulesOverlay>
  );
}
