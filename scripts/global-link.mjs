// To build a package from git, npm runs `npm install` in a temporary clone. Under `npm install --global` that inner
// install is global too: it replaces the package's folder with a link to the clone, which npm then deletes.
// package.json bundles one dependency, because npm then waits for this package before it unpacks the others there.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Puts a real folder in place of that link. A link that `npm link` made is meant, and stays. */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: isBuildingFromGit, npm_config_global_prefix: prefix, npm_package_name } = process.env;
  if (!isBuildingFromGit || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', npm_package_name);
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink()) return;
  if (realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
