// Galaxy's own budgets. They include memory, so they are measured in a process of their own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export default function measure() {
  execFileSync(process.execPath, [fileURLToPath(new URL('../galaxy.js', import.meta.url))], { stdio: 'inherit' });
}
