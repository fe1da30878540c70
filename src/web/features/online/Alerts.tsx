import { useState } from 'react';
import { isDeviceToken } from '../../../wire/players.ts';
import { heldIn, hold } from '../../data/held-seats.ts';
import { notePushed, playerHere } from '../../data/player.ts';
import { useStored } from '../../data/storage.ts';
import type { Connection } from '../match/connection.ts';
import { Toggle } from '../../parts/fields.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { SoundToggle } from '../sound/SoundToggle.tsx';
import styles from './online.module.css';
import { currentSubscription, pushObstacle, subscribe } from './push.ts';

/** How a player is told that it is their turn. */
export function Alerts({ id, connection }: { id: string; connection: Connection }) {
  const { t } = useTranslation('online');
  const byDevice = Object.values(heldIn(id).tokens).some(isDeviceToken);
  const pushed = useStored(() => Boolean(heldIn(id).pushed || (byDevice && playerHere()?.pushed)));
  const [obstacle, setObstacle] = useState<ReturnType<typeof pushObstacle> | 'failed'>(pushObstacle);

  async function changePush(on: boolean) {
    try {
      const subscription = await (on ? subscribe() : currentSubscription());
      setObstacle(pushObstacle());
      if (on && !subscription) return;
      if (subscription) {
        const { endpoint, keys } = subscription.toJSON();
        const request = on
          ? ({ method: 'PUT', body: { endpoint, keys } } as const)
          : ({ method: 'DELETE', body: { endpoint } } as const);
        if ((await connection.routes.call('/push', request)) === null) return;
      }
      hold(id, { pushed: on && !byDevice });
      if (byDevice) notePushed(on);
    } catch {
      setObstacle('failed');
    }
  }

  return (
    <div>
      <SoundToggle />
      {(obstacle === null || obstacle === 'failed') && (
        <Toggle on={pushed} onChange={(on) => void changePush(on)}>
          {t('alerts.push')}
        </Toggle>
      )}
      {obstacle && <p className={styles.note}>{t(`alerts.${obstacle}`)}</p>}
    </div>
  );
}
