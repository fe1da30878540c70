import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, ROOT, say, succeeds } from './run.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The packages of the lock file that are missing, or installed at another version. */
export function unsatisfied(root = ROOT) {
  const { packages } = readJson(join(root, 'package-lock.json'));
  return Object.keys(packages).filter((folder) => {
    const manifest = join(root, folder, 'package.json');
    if (folder === '') return false;
    // An optional package is usually one for another system.
    if (!existsSync(manifest)) return !packages[folder].optional;
    return readJson(manifest).version.replace(/^v/, '') !== packages[folder].version;
  });
}

/** False after an installation that was cut short, and after a change of Node's version. */
const sqliteLoads = () =>
  succeeds(process.execPath, ['-e', "new (require('better-sqlite3'))(':memory:')"], { stdio: 'ignore' });

export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Starbanner needs Node 20.19 or later, and this is ${process.version}.`);

  const missing = unsatisfied().length > 0;
  if (!missing && sqliteLoads()) return;
  say('Installing. If better-sqlite3 has no binary for this system it compiles, which can take over a minute.');
  process.env.JOBS ??= 'max';
  // Not `npm ci`, which would throw away what is there and compile it again for the sake of one new package.
  const installed = !missing || npm('install', '--no-save', '--include=dev');
  if (installed && (sqliteLoads() || (npm('rebuild', 'better-sqlite3') && sqliteLoads()))) return;
  fail('The installation failed: see above. To compile, better-sqlite3 needs Python 3, make and a C++ compiler.');
}
