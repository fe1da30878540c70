import type { TFunction } from 'i18next';
import type { Advice } from '../../bots/coach.ts';

export function reasonText(t: TFunction, game: string, { code, params }: Advice['reason']): string {
  return t(`${game}:advice.${code}`, { replace: params, count: params.count as number });
}
