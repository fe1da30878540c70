import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { refuse } from '../../../core/refusal.ts';
import type { Seat } from '../../../core/seat.ts';
import type { WireError } from '../../../wire/match.ts';
import { api, failure, matchPath, refusalOf } from '../../data/api.ts';
import { heldIn, seatsOf } from '../../data/held-seats.ts';
import { isLocal, readHeads } from '../../data/local/database.ts';
import { exportMatch, importMatch, isSavedMatch } from '../../data/local/matches.ts';
import { FileDrop } from '../../parts/FileDrop.tsx';
import { Loading } from '../../parts/Notice.tsx';
import { Page, Panel } from '../../parts/Page.tsx';
import { useTranslation } from '../../parts/texts.tsx';
import { Refused } from '../Refused.tsx';
import styles from './replay.module.css';
import { jsonIn, reviewOf, type Review } from './review.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

/** As on a server, a record's secrets are shown only once its match is over. */
async function recordOf(id: string): Promise<unknown> {
  if (!isLocal(id)) return api(matchPath(id, '/record'));
  const goesOn = (await readHeads()).some(({ summary }) => summary.id === id && !summary.over);
  if (goesOn) throw failure(refuse(null, 'notOver'));
  return exportMatch(id);
}

function ownSeatIn(id: string, { record }: Review): Seat | undefined {
  const human = record.seats.findIndex(({ kind }) => kind === 'human');
  return isLocal(id) && human >= 0 ? human : seatsOf(heldIn(id))[0];
}

/** The replay of a finished match or, with no `id`, of a record that the visitor brings. A saved game is played on. */
export function ReplayRoute({ id }: { id?: string }) {
  const { t } = useTranslation('replay');
  const [, navigate] = useLocation();
  const [review, setReview] = useState<Review | null>(null);
  const [refusal, setRefusal] = useState<WireError | null>(null);
  const [reading, setReading] = useState(id !== undefined);

  useEffect(() => {
    if (id === undefined) return;
    recordOf(id)
      .then((json) => reviewOf(json, heldIn(id)))
      .then(setReview, (error) => setRefusal(refusalOf(error)))
      .finally(() => setReading(false));
  }, [id]);

  function open(file: File | undefined) {
    if (!file) return;
    setReading(true);
    jsonIn(file)
      .then(async (json) =>
        isSavedMatch(json) ? navigate(`/m/${await importMatch(json)}`) : setReview(await reviewOf(json)),
      )
      .catch((error) => setRefusal(refusalOf(error)))
      .finally(() => setReading(false));
  }

  if (review) return <ReplayScreen review={review} own={id === undefined ? undefined : ownSeatIn(id, review)} />;
  if (reading) return <Loading />;
  return (
    <Page title={t('open.title')}>
      <Panel>
        {refusal && <Refused reason={refusal} />}
        <FileDrop label={t('open.title')} onFile={open} />
        <label className={styles.drop}>
          <input type="file" accept=".json,application/json" onChange={(event) => open(event.target.files?.[0])} />
          <b>{t('open.drop')}</b>
          <span>{t('open.text')}</span>
        </label>
      </Panel>
    </Page>
  );
}
