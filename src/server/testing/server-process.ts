import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('./server-main.ts', import.meta.url));

/** Starts a server in a process of its own. `under` is a command that runs it, such as a tracer. */
export async function spawnServer(options, under = []) {
  const [program, ...args] = [...under, process.execPath, '--import', 'tsx', MAIN, JSON.stringify(options)];
  const child = spawn(program, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  const [origin] = await Promise.race([once(child, 'message'), exited]);
  if (typeof origin !== 'string') throw new Error(`The server ended with ${origin} before it listened.`);
  return {
    origin,
    pid: child.pid,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
