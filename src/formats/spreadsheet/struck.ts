/** How much of a text is struck through. Game masters cross out the units that they have lost. */
export type Struck = 'wholly' | 'partly';

/** A stretch of a cell's text. One with no format of its own takes the cell's. */
export interface Run {
  text: string;
  struck?: boolean;
}

/** A whole text, and each way in which its runs are `struck`. */
export interface Text {
  text: string;
  strikes: Run['struck'][];
}

export const joined = (runs: readonly Run[]): Text => ({
  text: runs.map(({ text }) => text).join(''),
  strikes: [...new Set(runs.filter(({ text }) => text.trim()).map(({ struck }) => struck))],
});

/** Of several texts together. */
export function struckAmong(parts: readonly (Struck | undefined)[]): Struck | undefined {
  if (!parts.some(Boolean)) return undefined;
  return parts.every((part) => part === 'wholly') ? 'wholly' : 'partly';
}

export const struckIn = ({ strikes }: Text, cellIsStruck = false): Struck | undefined =>
  struckAmong(strikes.map((struck = cellIsStruck) => (struck ? 'wholly' : undefined)));

/** Markdown strikes ~~like this~~. A bullet before it does not count. */
export function struckInMarkdown(text: string): Struck | undefined {
  const parts = text.replace(/^\s*(?:[^\p{L}\d~]+|\d+[.)] )/u, '').split('~~');
  const runs = parts.map((part, at) => ({ text: part, struck: at % 2 === 1 && at < parts.length - 1 }));
  return struckIn(joined(runs));
}
