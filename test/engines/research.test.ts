import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { kernelBytes } from '../../src/cli/research-kernel.ts';
import { scratchFolder } from '../cli.ts';
import { researchScript } from './archived.ts';
import { probe } from './research-probe.ts';
import { SHELLS } from './shells.ts';

const folder = scratchFolder(afterAll);
const source = `(globalThis.print ?? console.log)(${await researchScript(kernelBytes())});`;
const { games } = JSON.parse(probe([]));
const findingsOf = (shell, script) =>
  JSON.parse(execFileSync(shell, [folder.write('probe.js', script)], { stdio: 'pipe' }));

for (const { name, path } of [{ name: 'Node', path: process.execPath }, ...SHELLS]) {
  test.runIf(path)(`the vector path in ${name} plays the games of the plain path`, () => {
    expect(findingsOf(path, source)).toEqual({ hasVectors: true, games });
  });
}

test('so does an engine without WebAssembly', () => {
  expect(findingsOf(process.execPath, `delete globalThis.WebAssembly;${source}`)).toEqual({ hasVectors: false, games });
});
