import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MatchSummary, WireError } from '../../wire/match.ts';
import { api, ApiError, matchPath, refusalOf } from '../api.ts';
import { forget, heldMatches, hold, seatsOf, type Held } from '../held-seats.ts';
import { LinkButton, SignButton } from '../parts/Button.tsx';
import { Confirm } from '../parts/Dialog.tsx';
import { Emblem } from '../parts/Emblem.tsx';
import { Panel } from '../parts/Page.tsx';
import { Refused } from '../parts/Refused.tsx';
import { namesOf } from '../seat-names.ts';
import styles from './Home.module.css';

interface Listed {
  held: Held;
  summary: MatchSummary;
}

/** Null for a match that is over, or that this server does not have. Its seats are kept: its store may come back. */
async function listed(held: Held): Promise<Listed | null> {
  if (held.over) return null;
  try {
    const summary = await api<MatchSummary>(matchPath(held.id, '/summary'));
    if (summary.over) hold(held.id, { over: true });
    return summary.over ? null : { held, summary };
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

export function Unfinished() {
  const { t } = useTranslation();
  const [matches, setMatches] = useState<Listed[]>([]);
  const [doomed, setDoomed] = useState<Held | null>(null);
  const [refusal, setRefusal] = useState<WireError | null>(null);

  useEffect(() => {
    void Promise.allSettled(heldMatches().map(listed)).then((results) => {
      setMatches(results.flatMap((result) => (result.status === 'fulfilled' && result.value) || []));
      const failed = results.find((result) => result.status === 'rejected');
      if (failed) setRefusal(refusalOf(failed.reason));
    });
  }, []);

  async function remove({ id, hostToken }: Held) {
    try {
      if (hostToken) await api(matchPath(id), { method: 'DELETE', token: hostToken });
      forget(id);
      setMatches((before) => before.filter(({ held }) => held.id !== id));
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  }

  if (matches.length === 0 && !refusal) return null;
  const removal = doomed?.hostToken ? 'delete' : 'forget';
  return (
    <Panel title={t('home.unfinished')}>
      {refusal && <Refused reason={refusal} />}
      <ul>
        {matches.map((match) => (
          <Row key={match.held.id} {...match} onRemove={() => setDoomed(match.held)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          danger
          title={t(`home.${removal}.title`)}
          verb={t(`home.${removal}.verb`)}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {t(`home.${removal}.text`)}
        </Confirm>
      )}
    </Panel>
  );
}

function Row({ held, summary, onRemove }: Listed & { onRemove: () => void }) {
  const { t } = useTranslation();
  const mine = seatsOf(held).some((seat) => summary.waitingFor.includes(seat) && !summary.controls[seat]?.bot);
  return (
    <li className={styles.match}>
      <div>
        <h3>
          {t(`games.${summary.game}.name`)}
          {mine && <span className={styles.turn}>{t('match.yourTurn')}</span>}
          <small>{t('home.opened', { date: new Date(held.openedAt) })}</small>
        </h3>
        <p>
          {namesOf(t, summary).map((name, seat) => (
            <span key={seat}>
              <Emblem seat={seat} size={16} /> {name}
            </span>
          ))}
        </p>
      </div>
      <LinkButton href={`/m/${held.id}`}>{t('home.resume')}</LinkButton>
      <SignButton sign="trash" label={t(held.hostToken ? 'home.delete.verb' : 'home.forget.verb')} onPress={onRemove} />
    </li>
  );
}
