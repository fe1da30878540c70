import { useState } from 'react';
import type { Me } from '../../../wire/clubs.ts';
import { CODE_MINUTES } from '../../../wire/players.ts';
import { notePushed, playerHere } from '../../data/player.ts';
import { useStored } from '../../data/storage.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Toggle } from '../../parts/fields.tsx';
import { Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { pushObstacle, subscribe } from '../online/push.ts';
import { ShareLink } from '../online/ShareLink.tsx';
import { asPlayer } from './calls.ts';
import styles from './club.module.css';
import { addPasskey, hasPasskeys } from './device.ts';
import { Asking, Item } from './parts.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';
import { signOutHere } from './sync.ts';
import type { Act } from './use-fetched.tsx';

type Kind = 'link' | 'recovery';

/** Where a player is signed in, and their ways back. */
export function Devices({ me: { devices, passkeys }, act }: { me: Me; act: Act }) {
  const { t } = useTranslation(['club', 'online']);
  const [shown, setShown] = useState<{ kind: Kind; code: string } | null>(null);
  const pushed = useStored(() => playerHere()?.pushed === true);
  const obstacle = pushObstacle();
  const makeCode = (kind: Kind) =>
    act(async () => setShown({ kind, ...(await asPlayer<{ code: string }>('/me/codes', 'POST', { kind })) }), kind);

  async function changePush(on: boolean) {
    const subscription = on ? (await subscribe())?.toJSON() : undefined;
    if (subscription) await asPlayer('/me/push', 'PUT', { endpoint: subscription.endpoint, keys: subscription.keys });
    else await asPlayer('/me/push', 'DELETE');
    notePushed(subscription !== undefined);
  }

  return (
    <>
      <Panel title={t('devices.title')}>
        <ul>
          {devices.map(({ id, label, createdAt, current }) => (
            <Item
              key={id}
              about={
                <>
                  <b>{label || t('devices.unnamed')}</b>
                  <small>{current ? t('devices.here') : t('devices.since', { date: new Date(createdAt) })}</small>
                </>
              }
            >
              <Asking
                small
                of={current ? 'signOutHere' : 'signOut'}
                onConfirm={() => act(() => (current ? signOutHere(id) : asPlayer(`/me/devices/${id}`, 'DELETE')))}
              />
            </Item>
          ))}
        </ul>
        <Button sign="plus" onPress={() => makeCode('link')}>
          {t('devices.add')}
        </Button>
        {obstacle ? (
          <p className={styles.note}>{t(`online:alerts.${obstacle}`)}</p>
        ) : (
          <Toggle on={pushed} onChange={(on) => void act(() => changePush(on))}>
            {t('online:alerts.push')}
          </Toggle>
        )}
      </Panel>
      <Panel title={t('ways.title')}>
        <p className={styles.note}>{t(hasPasskeys() ? 'ways.text' : 'ways.noPasskeys')}</p>
        {passkeys.length > 0 && (
          <ul>
            {passkeys.map(({ id, createdAt }) => (
              <Item key={id} about={t('ways.passkey', { date: new Date(createdAt) })}>
                <Asking small of="dropPasskey" onConfirm={() => act(() => asPlayer(`/me/passkeys/${id}`, 'DELETE'))} />
              </Item>
            ))}
          </ul>
        )}
        {hasPasskeys() && (
          <Button sign="lock" onPress={() => act(addPasskey, 'passkey')}>
            {t('ways.add')}
          </Button>
        )}
        <Asking of="newRecovery" onConfirm={() => makeCode('recovery')} />
      </Panel>
      {shown?.kind === 'recovery' && <RecoveryCode code={shown.code} onClose={() => setShown(null)} />}
      {shown?.kind === 'link' && (
        <Dialog title={t('devices.add')} onClose={() => setShown(null)}>
          <p>{t('devices.addText', { minutes: CODE_MINUTES })}</p>
          <code className={styles.code}>{shown.code}</code>
          <ShareLink path={`/me#code=${shown.code}`} label={t('devices.link')} />
        </Dialog>
      )}
    </>
  );
}
