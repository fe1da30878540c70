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

/** Every package, but not yet SQLite's binary, which neither linting nor building needs. */
export function installPackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Starbanner needs Node 20.19 or later, and this is ${process.version}.`);

  if (unsatisfied().length === 0) return;
  say('Installing.');
  // The flags of a global installation would otherwise be inherited.
  const here = ['--global=false', '--location=project', '--prefix', '.'];
  // Not `npm ci`, which would throw away what is there and compile it again for the sake of one new package.
  if (!npm('install', '--no-save', '--include=dev', '--ignore-scripts', ...here))
    fail('The installation failed: see above.');
}

export function installSqlite() {
  if (sqliteLoads()) return;
  say('Installing SQLite. If better-sqlite3 has no binary for this system it compiles, which can take over a minute.');
  process.env.JOBS ??= 'max';
  if (npm('rebuild', 'better-sqlite3') && sqliteLoads()) return;
  fail('The installation failed: see above. To compile, better-sqlite3 needs Python 3, make and a C++ compiler.');
}

export function install() {
  installPackages();
  installSqlite();
}
