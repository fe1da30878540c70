export type RefusalParams = Readonly<Record<string, string | number>>;

/** Why something cannot be done: data that a page words in its own language and links to its rule. */
export interface Refusal {
  readonly code: string;
  readonly rule?: string;
  readonly params: RefusalParams;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

/** `rule` is null for a refusal that comes from no rule of a game. */
export function refuse(rule: string | null, code: string, params: RefusalParams = {}): Refusal {
  return rule === null ? { code, params } : { code, rule, params };
}

export const accepted = <Value>(value: Value): Result<Value> => ({ ok: true, value });
export const refused = (refusal: Refusal): Result<never> => ({ ok: false, refusal });
