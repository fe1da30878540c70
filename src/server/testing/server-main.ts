// A server with the tests' games, as a process that can be killed. Its one argument is its options, as JSON.
import { startServer } from '../server.ts';
import { TEST_CATALOGUE } from './catalogue.ts';

// It must not outlive a test that was itself killed.
process.on('disconnect', () => process.exit(1));

const { secret, ...options } = JSON.parse(process.argv[2]);
const newSecret = secret && (() => secret);
const { origin } = await startServer({
  port: 0,
  rates: null,
  catalogue: TEST_CATALOGUE,
  newSecret,
  ...options,
});
process.send(origin);
