import type { TFunction } from 'i18next';
import type { Seat } from '../core/seat.ts';
import type { MatchSummary } from '../wire/match.ts';

export const botName = (t: TFunction, seat: Seat): string => t(`shell:seat.botNames.${seat % 6}`);

export function namesOf(t: TFunction, { seats, controls }: Pick<MatchSummary, 'seats' | 'controls'>): string[] {
  return seats.map(
    ({ name }, seat) => name ?? (controls[seat]?.kind === 'bot' ? botName(t, seat) : t('shell:seat.free')),
  );
}
