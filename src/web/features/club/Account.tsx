import { Link, useLocation } from 'wouter';
import { useStore } from 'zustand';
import type { Invitation, Me } from '../../../wire/clubs.ts';
import { MAX_NAME_LENGTH } from '../../../wire/online.ts';
import { isDeviceToken, MAX_TITLE_LENGTH } from '../../../wire/players.ts';
import { ApiError } from '../../data/api.ts';
import { heldMatches, secretsOf, seatsOf } from '../../data/held-seats.ts';
import { isLocal } from '../../data/local/database.ts';
import { saveFile } from '../../data/save-file.ts';
import { useStored } from '../../data/storage.ts';
import { Button } from '../../parts/Button.tsx';
import { Page, Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { Refused } from '../Refused.tsx';
import { adoptMatches } from './adopt.ts';
import { asPlayer } from './calls.ts';
import styles from './club.module.css';
import { Devices } from './Devices.tsx';
import { keepInvitation } from './invitation.ts';
import { Asking, Item, OneField } from './parts.tsx';
import { syncShelves, syncState } from './sync.ts';
import { Unread, useFetched } from './use-fetched.tsx';

/** Matches that this browser holds by their own tokens. Several seats of one match are several people's. */
const unattached = () =>
  heldMatches().filter((held) => {
    const secrets = secretsOf(held);
    return !isLocal(held.id) && seatsOf(held).length < 2 && secrets.length > 0 && !secrets.some(isDeviceToken);
  });

async function attachAll(): Promise<void> {
  let refusal: ApiError | undefined;
  for (const { id, tokens, hostToken } of unattached()) {
    await asPlayer(`/me/matches/${id}`, 'PUT', { token: Object.values(tokens)[0], hostToken }).catch(
      (error: ApiError) => {
        if (error.refusal.code !== 'noSuchMatch') refusal = error;
      },
    );
  }
  await adoptMatches();
  if (refusal) throw refusal;
}

async function download(): Promise<void> {
  await syncShelves();
  saveFile('starbanner-player.json', JSON.stringify(await asPlayer('/me/export')), 'application/json');
}

export function Account() {
  const { t } = useTranslation('club');
  const [, navigate] = useLocation();
  const { data: me, act, trouble, failure } = useFetched<Me>('/me');
  const loose = useStored(() => unattached().length);
  const { refusal: unsynced } = useStore(syncState);
  if (!me) return <Unread failure={failure} />;

  async function found(name: string) {
    const invitation = await asPlayer<Invitation>('/clubs', 'POST', { name });
    keepInvitation(invitation);
    navigate(`/clubs/${invitation.id}`);
  }

  return (
    <Page title={me.name}>
      {trouble}
      <div className={styles.columns}>
        <Panel title={t('account.clubs')}>
          {me.clubs.length === 0 ? (
            <p className={styles.note}>{t('account.noClub')}</p>
          ) : (
            <ul>
              {me.clubs.map(({ id, name, role }) => (
                <Item key={id} about={<Link href={`/clubs/${id}`}>{name}</Link>}>
                  <small>{t(`role.${role}`)}</small>
                </Item>
              ))}
            </ul>
          )}
          <OneField
            label={t('account.clubName')}
            verb={t('account.found')}
            maxLength={MAX_TITLE_LENGTH}
            onSubmit={(name) => act(() => found(name), 'found')}
          />
        </Panel>
        <Panel title={t('account.mine')}>
          <p className={styles.note}>{t('account.follows')}</p>
          {unsynced && <Refused reason={unsynced} />}
          {loose > 0 && (
            <Button onPress={() => act(attachAll, 'attach')}>{t('account.attach', { count: loose })}</Button>
          )}
          <OneField
            label={t('signIn.name')}
            verb={t('rename')}
            initial={me.name}
            maxLength={MAX_NAME_LENGTH}
            onSubmit={(name) => act(() => asPlayer('/me', 'PATCH', { name }))}
          />
          <div className={styles.buttons}>
            <Button onPress={() => act(download)}>{t('account.export')}</Button>
            <Asking of="deleteMe" onConfirm={() => act(() => syncShelves().then(() => asPlayer('/me', 'DELETE')))} />
          </div>
        </Panel>
        <Devices me={me} act={act} />
      </div>
    </Page>
  );
}
