import { useState } from 'react';
import type { Club } from '../../../wire/clubs.ts';
import { MAX_NAME_LENGTH } from '../../../wire/online.ts';
import { playerHere } from '../../data/player.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { asPlayer } from './calls.ts';
import styles from './club.module.css';
import { Asking, Item, Name } from './parts.tsx';
import type { Act } from './use-fetched.tsx';
import { TextBox } from '../../parts/TextBox.tsx';

const LISTED = 30;

export function Members({ club: { id, role: mine, members }, act }: { club: Club; act: Act }) {
  const { t } = useTranslation('club');
  const [sought, setSought] = useState('');
  const [managed, setManaged] = useState<Club['members'][number] | null>(null);
  const found = members.filter(({ name }) => name?.toLocaleLowerCase().includes(sought.toLocaleLowerCase()));
  function change(player: string, method: 'PATCH' | 'DELETE', body?: object) {
    setManaged(null);
    return act(() => asPlayer(`/clubs/${id}/members/${player}`, method, body));
  }

  return (
    <Panel title={t('members.title', { count: members.length })}>
      {members.length > LISTED && (
        <TextBox
          label={t('members.find')}
          placeholder={t('members.find')}
          maxLength={MAX_NAME_LENGTH}
          value={sought}
          onChange={setSought}
        />
      )}
      <ul>
        {found.slice(0, LISTED).map((member) => (
          <Item
            key={member.player}
            label={member.name!}
            about={
              <>
                <Name club={id} {...member} />
                <small>
                  {[
                    ...(member.role === 'organiser' ? [t('role.organiser')] : []),
                    ...Object.entries(member.ratings).map(
                      ([game, rating]) => `${t(`shell:games.${game}.name`)} ${rating}`,
                    ),
                  ].join(' · ')}
                </small>
              </>
            }
          >
            {mine === 'organiser' && (
              <Button small tone="quiet" onPress={() => setManaged(member)}>
                {t('manage')}
              </Button>
            )}
          </Item>
        ))}
      </ul>
      <Asking of={members.length === 1 ? 'dissolve' : 'leave'} onConfirm={() => change(playerHere()!.id, 'DELETE')} />
      {managed && (
        <Dialog title={managed.name!} onClose={() => setManaged(null)}>
          <div className={styles.buttons}>
            <Button
              onPress={() =>
                change(managed.player, 'PATCH', { role: managed.role === 'member' ? 'organiser' : 'member' })
              }
            >
              {t(managed.role === 'member' ? 'members.promote' : 'members.demote')}
            </Button>
            <Asking of="remove" name={managed.name!} onConfirm={() => change(managed.player, 'DELETE')} />
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
