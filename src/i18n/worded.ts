import type { i18n } from 'i18next';

const MOST_TEXTS = 5000;

/** Whether JSON tells the value from every other. */
const isPlain = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.every((item) => typeof item === 'string')
    : value === null || ['undefined', 'string', 'boolean'].includes(typeof value) || Number.isFinite(value);

type Word = (key: unknown, options?: unknown, ...rest: unknown[]) => unknown;

/**
 * Words each text once. A screen asks for the same hundreds at every click, which was much of the cost of drawing it.
 * The memory stands in front of each bound `t`, which copies all of i18next's options whenever it is called.
 */
export function rememberTexts(instance: i18n): void {
  const worded = new Map<string, unknown>();
  const bind = instance.getFixedT.bind(instance) as unknown as (...binding: unknown[]) => Word;
  instance.store.on('added', () => worded.clear());
  instance.on('loaded', () => worded.clear());
  instance.getFixedT = ((...binding: unknown[]) => {
    const word = bind(...binding);
    const bound = JSON.stringify(binding);
    const recall: Word = (key, options, ...rest) => {
      if (rest.length > 0 || typeof key === 'function' || !Object.values(options ?? {}).every(isPlain)) {
        return word(key, options, ...rest);
      }
      const request = instance.language + bound + JSON.stringify([key, options]);
      if (worded.size >= MOST_TEXTS) worded.clear();
      if (!worded.has(request)) worded.set(request, word(key, options));
      return worded.get(request);
    };
    // `Trans` reads the language and the catalogue from the function itself.
    return Object.assign(recall, word);
  }) as unknown as i18n['getFixedT'];
}
