import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** False in a shallow clone, or in a copy without git's history. */
export const hasCommit = (commit) => spawnSync('git', ['cat-file', '-e', commit]).status === 0;

/** Builds an earlier commit in an empty folder, with today's packages. Returns the path of its command line. */
export function buildCommit(commit, folder) {
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder, stdio: 'pipe' });
  return join(folder, 'dist/cli.js');
}
