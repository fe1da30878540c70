import { execFile } from 'node:child_process';
import { PROGRAM } from './program.ts';

/** Runs the program, as a user would. `line` is split at spaces; `more` are passed whole. */
export function starbanner(line, ...more) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...PROGRAM, ...line.split(' '), ...more], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}
