import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../main.ts', import.meta.url));

/** Starts the CLI from source. `ended` gives its exit status and all that it printed. */
export function startCli(args, env = {}) {
  const child = spawn(process.execPath, ['--import', 'tsx', MAIN, ...args], { env: { ...process.env, ...env } });
  const printed = { stdout: '', stderr: '' };
  for (const stream of Object.keys(printed)) child[stream].on('data', (text) => (printed[stream] += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, printed, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
}

export const runCli = (...args) => startCli(args).ended;
