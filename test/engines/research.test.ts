import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { kernelBytes } from '../../src/cli/research-kernel.ts';
import { scratchFolder } from '../cli.ts';
import { researchScript } from './archived.ts';
import { probe } from './research-probe.ts';
import { SHELLS } from './shells.ts';

const folder = scratchFolder(afterAll);
const script = folder.write('probe.js', `(globalThis.print ?? console.log)(${await researchScript(kernelBytes())});`);
const { games } = JSON.parse(probe([]));
const findingsOf = (shell, ...flags) => JSON.parse(execFileSync(shell, [...flags, script], { stdio: 'pipe' }));

for (const { name, path } of [{ name: 'Node', path: process.execPath }, ...SHELLS]) {
  test.runIf(path)(`the vector path in ${name} plays the games of the plain path`, () => {
    expect(findingsOf(path)).toEqual({ hasVectors: true, games });
  });
}

test('so does an engine without WebAssembly', () => {
  expect(findingsOf(process.execPath, '--jitless')).toEqual({ hasVectors: false, games });
});
