import { useState } from 'react';
import type { ClubTable } from '../../../wire/clubs.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { asPlayer } from './calls.ts';
import { Item } from './parts.tsx';
import { ResultDialog } from './ResultDialog.tsx';
import { placingsAt, type TableResult } from './table-result.ts';
import { useFetched } from './use-fetched.tsx';

/** Sends a tool's result to one of the real tables of a season, once its organiser has seen it. */
export function TablePicker({ onClose, ...result }: TableResult & { onClose: () => void }) {
  const { t } = useTranslation('club');
  const { data, act, trouble } = useFetched<{ tables: ClubTable[] }>('/me/tables');
  const [chosen, setChosen] = useState<ClubTable | null>(null);
  const [sentTo, setSentTo] = useState<string>();
  const tables = data?.tables.filter(({ players }) => players.length === result.names.length);
  const send = ({ season, id }: ClubTable, placings: string[][] | null) =>
    act(() => asPlayer(`/seasons/${season}/tables/${id}/result`, 'PUT', { placings }).then(() => setSentTo(season)));

  if (chosen) {
    const table = { ...chosen, placings: placingsAt(chosen, result) };
    return (
      <ResultDialog
        table={table}
        title={chosen.title}
        onSave={(placings) => send(chosen, placings)}
        onClose={() => setChosen(null)}
      >
        <p>
          {result.placings
            .map((seats, at) => `${at + 1}. ${seats.map((seat) => result.names[seat]).join(', ')}`)
            .join(' · ')}
        </p>
      </ResultDialog>
    );
  }
  return (
    <Dialog title={t('send.title')} onClose={onClose}>
      {trouble}
      {sentTo ? (
        <>
          <p role="status">{t('send.sent')}</p>
          <LinkButton href={`/seasons/${sentTo}`}>{t('season.standings')}</LinkButton>
        </>
      ) : (
        <>
          {tables?.length === 0 && <p>{t('send.none')}</p>}
          <ul>
            {tables?.map((table) => (
              <Item
                key={table.id}
                label={table.title}
                about={
                  <>
                    <b>{table.title}</b>
                    <small>{table.names.join(', ')}</small>
                  </>
                }
              >
                <Button small onPress={() => setChosen(table)}>
                  {t('send.choose')}
                </Button>
              </Item>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
