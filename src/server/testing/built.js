/** `npm test` has just built the program, and that starts seconds sooner than the source does. */
const built = Boolean(process.env.STARBANNER_JUST_BUILT);

/** A module of the program, by its path without an extension, for a new process to run. */
export const moduleAt = (path) => new URL(built ? `../../../dist/${path}.js` : `../../${path}.ts`, import.meta.url);

/** The flags that Node needs for it. */
export const LOADER = built ? [] : ['--import', 'tsx'];
