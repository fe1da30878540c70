import type { i18n } from 'i18next';

type Format = (value: unknown, format: string | undefined, ...rest: unknown[]) => unknown;

/** Writes every number in a text as its language does, so that `{{count}}` means `{{count, number}}`. Needs `alwaysFormat`. */
export function formatEveryNumber({ services }: i18n): void {
  const interpolator = services.interpolator as unknown as { format: Format };
  const { format } = interpolator;
  interpolator.format = (value, named, ...rest) =>
    format(value, named ?? (typeof value === 'number' ? 'number' : undefined), ...rest);
}
