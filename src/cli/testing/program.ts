import { fileURLToPath } from 'node:url';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Node's arguments for the CLI. `npm test` has just built it, and it starts seconds sooner than the source does. */
export const PROGRAM = process.env.STARBANNER_JUST_BUILT
  ? [pathOf('../../../dist/cli/main.js')]
  : ['--import', 'tsx', pathOf('../main.ts')];
