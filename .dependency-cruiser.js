const tests = '\\.test\\.|/testing/';

/** What each folder of `src` may import, besides itself. */
const layers = {
  core: [],
  wire: ['core'],
  i18n: ['core'],
  games: ['core'],
  bots: ['core', 'games'],
  formats: ['core', 'games'],
  server: ['core', 'wire', 'i18n', 'games', 'bots', 'formats'],
  web: ['core', 'wire', 'i18n', 'games', 'bots', 'formats'],
  cli: ['core', 'wire', 'i18n', 'games', 'bots', 'formats', 'server'],
};

export default {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports-downward`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: tests },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'runs-in-the-browser',
      severity: 'error',
      from: { path: '^src/(core|wire|i18n|games|bots|formats|web)/', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'server-names-no-game',
      severity: 'error',
      from: { path: '^src/server/', pathNot: tests },
      to: { path: '^src/(games|bots)/[^/]+/' },
    },
    {
      name: 'node-code-uses-installed-packages',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/web/|${tests}` },
      to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: '@types/' },
    },
    { name: 'source-imports-no-test', severity: 'error', from: { pathNot: tests }, to: { path: `^src/.*(${tests})` } },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
