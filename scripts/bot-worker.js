// The bots' thread when the server runs from source, as in development and tests.
import { register } from 'tsx/esm/api';

register();

export default (await import('../src/server/bots/worker.ts')).default;
