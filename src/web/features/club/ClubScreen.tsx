import { Link } from 'wouter';
import type { Club, Invitation } from '../../../wire/clubs.ts';
import { MAX_TITLE_LENGTH } from '../../../wire/players.ts';
import { setFragment, useFragment } from '../../data/address.ts';
import { useStored } from '../../data/storage.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Notice } from '../../parts/Notice.tsx';
import { Page, Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { gameEntries } from '../game-page.ts';
import { ShareLink } from '../online/ShareLink.tsx';
import { asPlayer } from './calls.ts';
import styles from './club.module.css';
import { ClubShelf } from './ClubShelf.tsx';
import { Members } from './Members.tsx';
import { Asking, Item, OneField } from './parts.tsx';
import { Tables } from './Tables.tsx';
import { Unread, useFetched, type Act } from './use-fetched.tsx';
import { inviteTo, keepInvitation } from './invitation.ts';

export function ClubScreen({ id }: { id: string }) {
  const { t } = useTranslation('club');
  const { data: club, act, trouble, failure, refusal } = useFetched<Club>(`/clubs/${id}`);
  const invite = new URLSearchParams(useFragment()).get('invite');

  if (failure?.code === 'notMember' && invite) {
    const join = () =>
      asPlayer(`/clubs/${id}/members`, 'POST', { invite }).then(() => setFragment('', { replace: true }));
    return (
      <Notice title={t('signIn.invited')}>
        <p>{t('club.joinText')}</p>
        {refusal && trouble}
        <Button tone="primary" onPress={() => act(join)}>
          {t('club.join')}
        </Button>
      </Notice>
    );
  }
  if (!club) return <Unread failure={failure} />;

  const { role, seasons, members } = club;
  const tablesThat = (states: string[], empty: string) => {
    const tables = club.tables.filter(({ state }) => states.includes(state));
    return tables.length > 0 ? (
      <Tables club={id} {...{ tables, role, members, act }} />
    ) : (
      <p className={styles.note}>{t(empty)}</p>
    );
  };
  const starters = (kind: 'table' | 'season') => (
    <div className={styles.buttons} role="group" aria-label={t(`club.${kind}`)}>
      <span className={styles.note}>{t(`club.${kind}`)}</span>
      {gameEntries.map(({ id: game }) => (
        <LinkButton key={game} small sign="plus" href={`/clubs/${id}/${kind}/${game}`}>
          {t(`shell:games.${game}.name`)}
        </LinkButton>
      ))}
    </div>
  );

  return (
    <Page title={club.name}>
      {trouble}
      <div className={styles.columns}>
        <div className={styles.column}>
          <Panel title={t('club.open')}>
            {tablesThat(['waiting'], 'club.noOpen')}
            {starters('table')}
          </Panel>
          <Panel title={t('club.playing')}>{tablesThat(['playing', 'paused'], 'club.noPlaying')}</Panel>
          <Panel title={t('club.results')}>{tablesThat(['finished', 'void'], 'club.noResults')}</Panel>
        </div>
        <div className={styles.column}>
          <Panel title={t('club.seasons')}>
            {seasons.length === 0 ? (
              <p className={styles.note}>{t('club.noSeasons')}</p>
            ) : (
              <ul>
                {seasons.map(({ id, name, game, rounds, closed }) => (
                  <Item key={id} about={<Link href={`/seasons/${id}`}>{name}</Link>}>
                    <small>
                      {t(`shell:games.${game}.name`)} ·{' '}
                      {closed ? t('season.closed') : t('season.rounds', { count: rounds })}
                    </small>
                  </Item>
                ))}
              </ul>
            )}
            {role === 'organiser' && starters('season')}
          </Panel>
          {role === 'organiser' && <Organising club={club} act={act} />}
          <Members club={club} act={act} />
          <ClubShelf club={club} act={act} />
        </div>
      </div>
    </Page>
  );
}

function Organising({ club, act }: { club: Club; act: Act }) {
  const { t } = useTranslation('club');
  const { id, name } = club;
  const invite = useStored(() => inviteTo(club));
  const renew = async () => keepInvitation(await asPlayer<Invitation>(`/clubs/${id}/invite`, 'POST'));
  return (
    <Panel title={t('club.organise')}>
      {invite && <ShareLink path={`/clubs/${id}#invite=${invite}`} label={t('club.inviteLink')} />}
      <Asking of="newInvite" onConfirm={() => act(renew)} />
      <OneField
        label={t('account.clubName')}
        verb={t('rename')}
        initial={name}
        maxLength={MAX_TITLE_LENGTH}
        onSubmit={(name) => act(() => asPlayer(`/clubs/${id}`, 'PATCH', { name }))}
      />
    </Panel>
  );
}
