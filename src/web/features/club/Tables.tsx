import { useState } from 'react';
import { useLocation } from 'wouter';
import type { ClubTable, Person, Role } from '../../../wire/clubs.ts';
import type { MatchSummary } from '../../../wire/match.ts';
import { api, matchPath, randomKey } from '../../data/api.ts';
import { hold } from '../../data/held-seats.ts';
import { playerHere } from '../../data/player.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Emblem } from '../../parts/Emblem.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { asPlayer } from './calls.ts';
import styles from './club.module.css';
import { ManageTable } from './ManageTable.tsx';
import { Asking, Item, Name } from './parts.tsx';
import { placeOf, ResultDialog } from './ResultDialog.tsx';
import type { Act } from './use-fetched.tsx';

interface TablesProps {
  club: string;
  tables: readonly ClubTable[];
  role?: Role;
  /** Those who could stand in. */
  members?: readonly Person[];
  act: Act;
}

export function Tables({ tables, ...rest }: TablesProps) {
  return (
    <ul>
      {tables.map((table) => (
        <Row key={table.id} table={table} {...rest} />
      ))}
    </ul>
  );
}

function Row({ club, table, role, members = [], act }: Omit<TablesProps, 'tables'> & { table: ClubTable }) {
  const { t } = useTranslation('club');
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'result' | 'manage' | null>(null);
  const { game, match, players, names, free, teams, placings, state } = table;
  const me = playerHere()?.id;
  const path = `/clubs/${club}/tables/${table.id}`;
  const [seated, done] = [players.some((player) => player === me), state === 'finished' || state === 'void'];
  const title = table.title || t(`shell:games.${game}.name`);
  const places = players.map((player) => placings && player && placeOf(placings, player));
  const teamOf = (seat: number) => teams?.findIndex((team) => team.includes(seat)) ?? 0;
  const order = [...players.keys()].sort(
    (a, b) => (Number(places[a]) || 99) - (Number(places[b]) || 99) || teamOf(a) - teamOf(b),
  );
  const facts = [
    table.title && t(`shell:games.${game}.name`),
    t(match || done ? `table.${state}` : 'table.real'),
    done && t('table.on', { date: new Date(table.at) }),
    !table.rated && t('table.unrated'),
  ];

  /** As with any seat, the dice's seal is seen before this browser's share of them leaves. */
  async function sit() {
    const [{ commitment }, nonce] = [await api<MatchSummary>(matchPath(match!, '/summary')), randomKey()];
    const { seat, nonceUsed } = await asPlayer<{ seat: number; nonceUsed: boolean }>(`${path}/join`, 'POST', { nonce });
    if (nonceUsed) hold(match!, { commitment, nonces: { [seat]: nonce } });
    navigate(`/m/${match}`);
  }

  const about = (
    <>
      <b>{title}</b>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <p className={styles.sitters}>
        {order.map((seat) => (
          <span key={seat}>
            {places[seat] && <b>{places[seat]}. </b>}
            <Emblem seat={seat} size={16} />{' '}
            {players[seat] ? (
              <Name club={club} player={players[seat]} name={names[seat]!} />
            ) : (
              <em>{t(free.includes(seat) ? 'table.free' : 'table.bot')}</em>
            )}
            {teams && <small> {t('table.team', { number: teamOf(seat) + 1 })}</small>}
          </span>
        ))}
      </p>
    </>
  );
  return (
    <Item label={title} about={about}>
      {state === 'waiting' && !seated && !table.season ? (
        <Button small tone="primary" onPress={() => act(sit, 'sit')}>
          {t('table.sit')}
        </Button>
      ) : (
        match && (
          <LinkButton small tone={seated && !done ? 'primary' : 'plain'} href={`/m/${match}`}>
            {t(done ? 'table.look' : seated ? 'table.play' : 'table.watch')}
          </LinkButton>
        )
      )}
      {state === 'waiting' && !table.season && (role === 'organiser' || table.by === me) && (
        <Asking small of="closeTable" onConfirm={() => act(() => asPlayer(path, 'DELETE'))} />
      )}
      {role === 'organiser' && (done || !match) && !players.includes(null) && (
        <Button small onPress={() => setOpen('result')}>
          {t(done ? 'result.correct' : 'result.enter')}
        </Button>
      )}
      {role === 'organiser' && !done && (
        <Button small tone="quiet" onPress={() => setOpen('manage')}>
          {t('manage')}
        </Button>
      )}
      {open === 'result' && (
        <ResultDialog
          {...{ table, title }}
          onSave={(placings) => act(() => asPlayer(`${path}/result`, 'PUT', { placings }))}
          onClose={() => setOpen(null)}
        />
      )}
      {open === 'manage' && <ManageTable {...{ table, title, path, members, act }} onClose={() => setOpen(null)} />}
    </Item>
  );
}
