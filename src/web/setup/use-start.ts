import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { CreateMatch, Joined, JoinMatch, MatchCreated, WireError } from '../../wire/match.ts';
import { api, matchPath, randomKey, refusalOf } from '../api.ts';
import { hold } from '../held-seats.ts';

/** Creates a match, sits this browser in every human seat, and opens it. */
export function useStart() {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<WireError | null>(null);

  async function start(match: CreateMatch) {
    setStarting(true);
    setRefusal(null);
    try {
      const seats = match.seats.map((spec) => (spec.kind === 'human' ? { kind: spec.kind } : spec));
      const { id, invite, hostToken } = await api<MatchCreated>('/api/matches', {
        method: 'POST',
        body: { ...match, seats },
      });
      hold(id, { invite, hostToken });
      const humans = match.seats.filter(({ kind }) => kind === 'human');
      for (const [index, human] of humans.entries()) {
        const unnamed = humans.length === 1 ? t('seat.alone') : t('seat.numbered', { number: index + 1 });
        const body: JoinMatch = { invite, name: human.name?.trim() || unnamed, key: randomKey(), nonce: randomKey() };
        const { seat, token } = await api<Joined>(matchPath(id, '/join'), { method: 'POST', body });
        hold(id, { tokens: { [seat]: token } });
      }
      navigate(`/m/${id}`);
    } catch (error) {
      setRefusal(refusalOf(error));
      setStarting(false);
    }
  }

  return { start: (match: CreateMatch) => void start(match), starting, refusal };
}
