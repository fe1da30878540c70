import { defineConfig } from 'vitest/config';
import base from '../vitest.config.ts';
import { ROOT } from './run.js';

export default defineConfig({ root: ROOT, test: { ...base.test, include: ['checks/**/*.test.ts'] } });
