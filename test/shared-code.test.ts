// dependency-cruiser keeps shared code from importing a game. This keeps it from naming one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manifests } from '../src/manifests.ts';

const SOURCE = new URL('../src/', import.meta.url);
/** The games, the catalog, and the games' own commands and entry point. */
const MAY_NAME_GAMES = /^(games\/|catalog\.ts$|dash\.ts$|cli\/(dash|research|tbp))/;
const NAME = new RegExp(`\\b(${manifests.map(({ id }) => id).join('|')})\\b`, 'i');
/** A command's help gives an example, and `cli/main.ts` brings in the games' own commands. */
const ALLOWED_IN_COMMANDS = /'(\\nExample:\\n {2})?recade [^']*'|from '\.\/dash\.ts'/g;
/** An option of DOM events and a verb, which games share their names with. */
const OTHER_MEANINGS = /\bbubbles: true\b|You beat </g;

test('no shared file names a game', () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test)\.(tsx?|css|html)$/.test(path) && !MAY_NAME_GAMES.test(path));
  const naming = files.flatMap((path) => {
    const text = readFileSync(new URL(path, SOURCE), 'utf8').replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, '');
    const lines = text.replace(path.startsWith('cli/') ? ALLOWED_IN_COMMANDS : OTHER_MEANINGS, '').split('\n');
    return lines.filter((line) => NAME.test(line)).map((line) => `${path}: ${line.trim()}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(naming).toEqual([]);
});
