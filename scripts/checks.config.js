import { defineConfig } from 'vitest/config';
import unit from '../vitest.config.ts';

const { maxWorkers, testTimeout, hookTimeout } = unit.test;

/** `npm run check:shared`: the product against the reference files in ../shared, which `npm test` does without. */
export default defineConfig({ test: { include: ['checks/**/*.test.ts'], maxWorkers, testTimeout, hookTimeout } });
