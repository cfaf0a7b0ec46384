import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { withoutTopLevelAwait } from '../../tsdown.config.ts';

export const archivedPath = (name) => fileURLToPath(new URL(`../archive/${name}`, import.meta.url));
export const archivedText = (name) => readFileSync(archivedPath(name), 'utf8');

/** `{ file, status, view, text }` for each archived replay. */
export const REPLAYS = archivedText('results.jsonl')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((result) => ({ ...result, text: archivedText(`replays/${result.file}`) }));

export const MATCHES = readdirSync(archivedPath('matches')).map((file) => ({
  file,
  text: archivedText(`matches/${file}`),
}));

// The SpiderMonkey of Debian 12 is older than these methods.
const SHIMS = `
  Array.prototype.toReversed ??= function () { return [...this].reverse(); };
  Array.prototype.findLast ??= function (test) { return this[this.findLastIndex(test)]; };
  Array.prototype.findLastIndex ??= function (test) { return this.map((item) => Boolean(test(item))).lastIndexOf(true); };`;

/** One expression that calls a file's `probe` in any engine. */
async function scriptOf(file, argument) {
  const entry = fileURLToPath(new URL(file, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutTopLevelAwait],
    build: { write: false, lib: { entry, name: 'bundle', formats: ['iife'] } },
  });
  return `(() => { ${SHIMS}\n${output[0].code}\nreturn bundle.probe(${JSON.stringify(argument)}); })()`;
}

/** Plays every archived replay, and gives the findings as JSON. */
export const probeScript = () =>
  scriptOf(
    'probe.ts',
    REPLAYS.map(({ text }) => text),
  );

/** The same for games of the research players. With no bytes for a kernel, they take the plain path. */
export const researchScript = (kernelBytes) => scriptOf('research-probe.ts', [...kernelBytes]);
