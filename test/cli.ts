import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** No test reaches beyond this machine, and reading extra certificates would take a sixth of a short command. */
export const environment = () => ({ ...process.env, NODE_EXTRA_CA_CERTS: undefined });

/** Runs the built command line to its end. */
export function recade(args, input = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: { ...environment(), ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** A throw-away folder. Pass the test runner's `afterAll`, which removes it. */
export function scratchFolder(afterAll) {
  const path = mkdtempSync(join(tmpdir(), 'recade-'));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    write(name, content) {
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
  };
}
