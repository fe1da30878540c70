import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { PROGRAM } from './program.ts';

/** Starts the CLI. `ended` gives its exit status and all that it printed. */
export function startCli(args, env = {}) {
  const child = spawn(process.execPath, [...PROGRAM, ...args], { env: { ...process.env, ...env } });
  const printed = { stdout: '', stderr: '' };
  for (const stream of Object.keys(printed)) child[stream].on('data', (text) => (printed[stream] += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, printed, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
}

export const runCli = (...args) => startCli(args).ended;
