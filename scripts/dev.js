// Vite serves the page and reloads it; tsx restarts the server behind it. Flags go to the server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { install } from './install.js';
import { ROOT } from './run.js';

install();

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address();
await once(probe.close(), 'close');

// A store of its own, so that half-written rules never touch real matches.
const flags = ['--db', join(ROOT, 'node_modules/.cache/starbanner/dev.db'), ...process.argv.slice(2), '--port', port];
const watch = [
  join(ROOT, 'node_modules/tsx/dist/cli.mjs'),
  'watch',
  '--clear-screen=false',
  'src/cli/main.ts',
  'serve',
];
const server = spawn(process.execPath, [...watch, ...flags], { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));

process.chdir(ROOT);
const vite = await import('vite');
const page = await vite.createServer({
  server: { proxy: { '/api': { target: `http://127.0.0.1:${port}`, ws: true } } },
});
await page.listen();
page.printUrls();
