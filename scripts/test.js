import { build } from './compile.js';
import { install } from './install.js';
import { fail, npmBy, succeedsMeanwhile, tool } from './run.js';
import { provideSystem } from './system.js';

// Each pair runs side by side, since one of its two leaves a core idle.
const provided = succeedsMeanwhile(process.execPath, ['scripts/provide.js']);
install();
if (!(await provided)) process.exit(1);
Object.assign(process.env, provideSystem());

const linted = npmBy(succeedsMeanwhile, 'run', 'lint');
const tested = tool('vitest/vitest.mjs', ['run'], { stdio: 'inherit' });
if (!(await linted)) fail('The lint failed: its report is above, among the unit tests.');
if (!tested) fail('The unit tests failed.');

build();
if (!tool('@playwright/test/cli.js', ['test'], { stdio: 'inherit' })) fail('The browser tests failed.');
