import { Fragment, useState, type ReactNode } from 'react';
import type { SignedIn } from '../../../wire/clubs.ts';
import { MAX_NAME_LENGTH } from '../../../wire/online.ts';
import { address, hasServer, setFragment } from '../../data/address.ts';
import { api, randomKey } from '../../data/api.ts';
import { playerHere, setPlayer } from '../../data/player.ts';
import { askToPersist, recall, recallInTab, remember, rememberInTab, useStored } from '../../data/storage.ts';
import { Button } from '../../parts/Button.tsx';
import { Page, Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { rememberedName, rememberName } from '../online/join.ts';
import styles from './club.module.css';
import { deviceName, hasPasskeys, showPasskey } from './device.ts';
import { OneField } from './parts.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';
import { Unread, useAct } from './use-fetched.tsx';

const MAX_CODE = 60;

/** Shows its children to a player, and to anyone else the ways to become one. */
export function Gate({ children }: { children: ReactNode }) {
  const token = useStored(() => playerHere()?.token);
  // It is shown once, so it outlasts a reload until the player has said that they have it.
  const [code, setCode] = useState(() => recallInTab('recoveryCode'));
  function show(next: string | null) {
    rememberInTab('recoveryCode', next);
    setCode(next);
  }

  if (!hasServer) return <Unread failure={{ code: 'needsServer', message: '' }} />;
  if (!token) return <SignIn onCode={show} />;
  return (
    <Fragment key={token}>
      {children}
      {typeof code === 'string' && <RecoveryCode code={code} onClose={() => show(null)} />}
    </Fragment>
  );
}

function SignIn({ onCode }: { onCode: (recoveryCode: string | null) => void }) {
  const { t } = useTranslation('club');
  const { act, toast } = useAct();
  const { code, invite } = Object.fromEntries(new URLSearchParams(address().hash.slice(1)));

  async function enter(path: string, body: object) {
    const signedIn = await api<SignedIn>(path, { method: 'POST', body: { ...body, device: deviceName() } });
    if (code) setFragment('', { replace: true });
    onCode(signedIn.recoveryCode ?? null);
    setPlayer(signedIn);
    askToPersist();
  }

  async function enterByCode(code: string) {
    const key = recall('signingIn') ?? randomKey();
    remember('signingIn', key);
    await enter('/api/sign-in/code', { code, key });
    remember('signingIn', null);
  }

  const panels = [
    <Panel key="new" title={t('signIn.new')}>
      <p>{t('signIn.newText')}</p>
      <OneField
        primary={!code}
        label={t('signIn.name')}
        verb={t('signIn.create')}
        initial={rememberedName()}
        maxLength={MAX_NAME_LENGTH}
        onSubmit={(name) => act(() => enter('/api/players', { name }).then(() => rememberName(name)), 'enter')}
      />
    </Panel>,
    <Panel key="back" title={t('signIn.back')}>
      <p>{t('signIn.backText')}</p>
      <OneField
        primary={Boolean(code)}
        label={t('signIn.code')}
        verb={t('signIn.verb')}
        initial={code}
        maxLength={MAX_CODE}
        onSubmit={(code) => act(() => enterByCode(code), 'enter')}
      />
      {hasPasskeys() && (
        <Button
          sign="lock"
          onPress={() => act(async () => enter('/api/sign-in/passkey', { answer: await showPasskey() }), 'enter')}
        >
          {t('signIn.passkey')}
        </Button>
      )}
    </Panel>,
  ];
  return (
    <Page title={t(invite ? 'signIn.invited' : 'shell:workshop.me.name')}>
      {toast}
      <div className={styles.columns}>{code ? panels.reverse() : panels}</div>
    </Page>
  );
}
