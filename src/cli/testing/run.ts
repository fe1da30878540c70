import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../main.ts', import.meta.url));

/** Runs the program from source, as a user would. `line` is split at spaces; `more` are passed whole. */
export function starbanner(line, ...more) {
  return new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', MAIN, ...line.split(' '), ...more], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}
