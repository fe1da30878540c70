import { buildIfStale } from './compile.js';
import { install } from './install.js';

install();
buildIfStale();

// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
