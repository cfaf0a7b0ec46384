import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(pattern) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(existsSync);
  return folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : [])),
  )[0];
}

/** The engines of Safari and Firefox. `path` is that of the engine's shell, if it is installed. */
export const SHELLS = [
  { name: 'JavaScriptCore', path: onPath(/^jsc$/), debian: 'libjavascriptcoregtk-4.0-bin' },
  { name: 'SpiderMonkey', path: onPath(/^js\d+$/), debian: 'libmozjs-102-dev' },
];
