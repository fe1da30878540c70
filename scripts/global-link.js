import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * To prepare `npm install -g GIT_URL`, npm runs an install in a temporary clone, which inherits `-g` and so links the
 * clone in place of the package. npm would then unpack through that link, and delete the clone. This puts a folder back.
 *
 * That install would also throw away dependencies that npm was unpacking meanwhile. A package that bundles anything is
 * unpacked before its dependencies, which is why package.json has `bundleDependencies`.
 */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const home = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/starbanner');
  if (!existsSync(home) || realpathSync(home) !== realpathSync(ROOT)) return;
  unlinkSync(home);
  mkdirSync(home);
}
