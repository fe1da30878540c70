import { build } from './compile.js';
import { install } from './install.js';
import { fail, npm, tool } from './run.js';
import { provideSystem } from './system.js';

install();
Object.assign(process.env, provideSystem());

if (!npm('run', 'lint')) fail('The lint failed.');
if (!tool('vitest/vitest.mjs', ['run'], { stdio: 'inherit' })) fail('The unit tests failed.');
build();
if (!tool('@playwright/test/cli.js', ['test'], { stdio: 'inherit' })) fail('The browser tests failed.');
