import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** Whether an address is that of a built script with such words. The bundler names and splits scripts as it likes. */
export function isScriptWith(words, address) {
  if (!/\/assets\/.*\.js$/.test(address)) return false;
  return words.test(readFileSync(new URL(`../../dist/web/assets/${basename(address)}`, import.meta.url), 'utf8'));
}
