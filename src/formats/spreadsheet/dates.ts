/** A date as a spreadsheet shows it. Which of the pair is the day cannot always be told. */
export interface ShownDate {
  /** The day and the month, in either order. A month shown with its year alone has day 1. */
  pair: [number, number];
  year?: number;
}

/** Each month in English, French and Portuguese. */
const MONTHS = [
  'jan january janv janvier janeiro',
  'feb february fev fevr fevrier fevereiro',
  'mar march mars marco',
  'apr april avr avril abr abril',
  'may mai maio',
  'jun june juin junho',
  'jul july juil juillet julho',
  'aug august aou aout ago agosto',
  'sep sept september septembre set setembro',
  'oct october octobre out outubro',
  'nov november novembre novembro',
  'dec december decembre dez dezembro',
].map((names) => names.split(' '));

const monthOf = (word: string) => MONTHS.findIndex((names) => names.includes(word)) + 1;
const yearOf = (typed: string) => Number(typed) + (typed.length <= 2 ? 2000 : 0);
const MIDNIGHT = /[t ](00?:00(:00(\.0+)?)?z?|12:00(:00)? ?am)$/;

function withMonthName(parts: string[]): ShownDate | null {
  const month = parts.map(monthOf).find(Boolean);
  const [first, second, ...rest] = parts.filter((part) => /^\d{1,4}$/.test(part));
  if (!month || !first || rest.length > 0 || parts.length !== (second ? 3 : 2)) return null;
  if (second) return { pair: [Number(first), month], year: yearOf(second) };
  return Number(first) >= 1 && Number(first) <= 31
    ? { pair: [Number(first), month] }
    : { pair: [1, month], year: yearOf(first) };
}

/** Null for anything else, and for a text such as 4/3/2, which nobody has padded or given a year. */
export function dateIn(text: string): ShownDate | null {
  if (text.length > 40) return null;
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(MIDNIGHT, '');
  const parts = plain.split(/[\s/.,-]+/).filter((part) => part !== '' && part !== 'de');
  if (!parts.every((part) => /^\d{1,4}$/.test(part))) return withMonthName(parts);
  const [first = '', second = '', third = ''] = parts;
  const padded = parts.some((part) => /^0\d$/.test(part));
  if (parts.length === 2 && padded) return { pair: [Number(first), Number(second)] };
  if (parts.length !== 3) return null;
  if (first.length === 4) return { pair: [Number(second), Number(third)], year: Number(first) };
  return padded || Number(third) > 20 ? { pair: [Number(first), Number(second)], year: yearOf(third) } : null;
}
