import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Seat } from '../../../core/seat.ts';
import type { PlanetId } from '../../../games/galaxy/map.ts';
import { Log } from '../../match/Log.tsx';
import type { Marks } from '../chart/marks.ts';
import { useScene } from '../scene.ts';
import { Atlas } from './Atlas.tsx';
import styles from './Desk.module.css';
import { Ledger } from './Ledger.tsx';
import { Hand, Track } from './Reserves.tsx';
import { StandingOrdersForm } from './StandingOrdersForm.tsx';

/** Where there is no room for the orders and the ledger at once. Galaxy.module.css has the same measure. */
const cramped = matchMedia('(max-width: 1000px), (max-height: 680px)');

function onResize(notify: () => void) {
  cramped.addEventListener('change', notify);
  return () => cramped.removeEventListener('change', notify);
}

export const useCramped = (): boolean => useSyncExternalStore(onResize, () => cramped.matches);

interface DeskProps {
  orders: ReactNode;
  commands: ReactNode;
  /** Changes when the orders call for a look. */
  topic: string;
  studied: Seat;
  marks: Marks;
  onPlanet: (planet: PlanetId) => void;
}

/** The panel beside or under the chart. */
export function Desk({ orders, commands, topic, studied, marks, onPlanet }: DeskProps) {
  const { t, seat } = useScene();
  const folded = useCramped();
  const [opened, setOpened] = useState({ tab: 'orders', topic, studied });
  if (opened.studied !== studied) setOpened({ tab: studied === seat ? 'orders' : 'ledger', topic, studied });
  else if (opened.topic !== topic) setOpened({ tab: folded ? 'orders' : opened.tab, topic, studied });

  const panels: Record<string, ReactNode> = {
    ...(folded && { orders }),
    ledger: <Ledger seat={studied} />,
    ...(folded && {
      reserves: (
        <>
          <Track seat={studied} />
          <Hand seat={studied} />
          <StandingOrdersForm />
        </>
      ),
    }),
    log: <Log />,
    atlas: <Atlas marks={marks} onPlanet={onPlanet} />,
  };
  const tab = opened.tab in panels ? opened.tab : 'ledger';

  return (
    <div className={styles.desk} data-folded={folded || undefined}>
      {!folded && (
        <div className={styles.panel} role="group" aria-label={t('tab.orders')} tabIndex={0}>
          {orders}
        </div>
      )}
      {!folded && commands}
      <Tabs
        className={styles.tabs}
        selectedKey={tab}
        onSelectionChange={(key) => setOpened({ ...opened, tab: String(key) })}
      >
        <TabList className={styles.tabList} aria-label={t('tab.label')}>
          {Object.keys(panels).map((id) => (
            <Tab key={id} id={id}>
              {t(`tab.${id}`)}
            </Tab>
          ))}
        </TabList>
        <TabPanel key={tab} id={tab} className={styles.panel}>
          {panels[tab]}
        </TabPanel>
      </Tabs>
      {folded && commands}
    </div>
  );
}
