import { refuse, refused, type RefusalParams, type Result } from '../../core/refusal.ts';

/** A repair that a reader made. It is worded as `warning.<code>` of the maps catalogue. */
export interface MapWarning {
  code: string;
  /** With `line`, if the repair concerns one line of the file. */
  params: RefusalParams;
}

export type Warn = (code: string, params?: RefusalParams) => void;

const MOST_OF_A_KIND = 100;

/** Collects warnings. A kind that runs on and on is cut short, and counted. */
export function warningList(): { warn: Warn; all: () => MapWarning[] } {
  const warnings: MapWarning[] = [];
  const counts = new Map<string, number>();
  let unlisted = 0;
  return {
    warn(code, params = {}) {
      counts.set(code, (counts.get(code) ?? 0) + 1);
      if (counts.get(code)! > MOST_OF_A_KIND) unlisted++;
      else warnings.push({ code, params });
    },
    all() {
      const lineOf = ({ params }: MapWarning) => Number(params.line ?? Number.MAX_SAFE_INTEGER);
      const sorted = warnings.toSorted((a, b) => lineOf(a) - lineOf(b));
      return unlisted > 0 ? [...sorted, { code: 'more', params: { count: unlisted } }] : sorted;
    },
  };
}

export const refusedMap = (code: string, params?: RefusalParams): Result<never> => refused(refuse(null, code, params));

/** A warning or a refusal as a sentence, after its line. `word` looks up a key of the maps or the Galaxy catalogue. */
export function wordNote(
  word: (key: string, params: RefusalParams) => string,
  kind: 'warning' | 'refusal',
  { code, params }: MapWarning,
): string {
  const text = word(`${kind}.${code}`, params);
  return params.line === undefined ? text : word('atLine', { line: params.line, text });
}
