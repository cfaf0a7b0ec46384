// Runs every bench/NAME.bench.ts, or those whose names are given, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const SUFFIX = '.bench.ts';
const given = process.argv.slice(2);
const flags = given.filter((word) => word.startsWith('--'));
const wanted = given.filter((word) => !word.startsWith('--'));
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = names.filter((name) => wanted.length === 0 || wanted.some((word) => name.startsWith(word)));

if (chosen.length === 0) {
  console.error(`No benchmark is named ${wanted.join(' or ')}. There are: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const file = join(import.meta.dirname, name + SUFFIX);
  const { status } = spawnSync(process.execPath, ['--import=tsx', '--expose-gc', file, ...flags], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
