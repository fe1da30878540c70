import type { i18n } from 'i18next';

const MOST_TEXTS = 5000;

/** Whether JSON tells the value from every other. */
const isPlain = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.every((item) => typeof item === 'string')
    : value === null || ['undefined', 'string', 'boolean'].includes(typeof value) || Number.isFinite(value);

/** Words each text once. A screen asks for the same hundreds at every click, which was much of the cost of drawing it. */
export function rememberTexts(instance: i18n): void {
  const worded = new Map<string, unknown>();
  const word = instance.t.bind(instance) as unknown as (...request: unknown[]) => unknown;
  instance.store.on('added', () => worded.clear());
  instance.on('loaded', () => worded.clear());
  instance.t = ((key: unknown, options: unknown, ...rest: unknown[]) => {
    if (rest.length > 0 || typeof key === 'function' || !Object.values(options ?? {}).every(isPlain)) {
      return word(key, options, ...rest);
    }
    const request = JSON.stringify([instance.language, key, options]);
    if (worded.size >= MOST_TEXTS) worded.clear();
    if (!worded.has(request)) worded.set(request, word(key, options));
    return worded.get(request);
  }) as unknown as i18n['t'];
}
