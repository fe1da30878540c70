import { InvalidArgumentError, Option } from 'commander';
import type { Result } from '../core/refusal.ts';

/** A failure that is the user's to put right. Its message is printed, with no stack trace. */
export class Failure extends Error {}

export const jsonOption = (): Option => new Option('--json', 'print one JSON object and nothing else');

/** The foot of a command's help. */
export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  starbanner ${line}`).join('\n')}`;

/** A user's text as it may go to a terminal, which would obey a control character. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

const lines = (text: string): string => text.split('\n').map(oneLine).join('\n');

/** A command's result, on standard output. */
export function print(options: { json?: boolean }, result: object, forPeople: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result) : lines(forPeople())}\n`);
}

/** Progress and warnings, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${lines(text)}\n`);
}

/** Reads a flag's value. */
export function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    const value = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Reads a flag's list of words, split by commas or spaces. */
export function wordsAmong<Word extends string>(allowed: readonly Word[]): (typed: string) => Word[] {
  return (typed) =>
    (typed.toLowerCase().match(/[^\s,]+/g) ?? []).map((word) => {
      if (allowed.includes(word as Word)) return word as Word;
      throw new InvalidArgumentError(`"${word}" is not one of ${allowed.join(', ')}.`);
    });
}

/** The value of a result, or its refusal as a `Failure` in English. */
export async function orFail<Value>(result: Result<Value>, game?: string): Promise<Value> {
  if (result.ok) return result.value;
  const { inEnglish } = await import('../i18n/english.ts');
  const { rule } = result.refusal;
  throw new Failure(inEnglish(result.refusal, game) + (rule ? ` (rule ${rule})` : ''));
}

/** Rows as aligned columns. */
export function columns(rows: readonly (readonly (string | number)[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => String(cell).padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
