import { expect, onTestFinished, test, vi } from 'vitest';
import { note, print } from './output.ts';

test("a control character from a user's file never reaches the terminal", () => {
  const [out, error] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  print({}, {}, () => 'one\x1b[2J\ntwo');
  note('one\x9b2J\ntwo');
  expect([out.mock.calls, error.mock.calls]).toEqual([[['one [2J\ntwo\n']], [['one 2J\ntwo\n']]]);
});
