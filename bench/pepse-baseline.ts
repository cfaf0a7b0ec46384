import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { serve } from '../test/serve.ts';
import { flag } from './measure.ts';

/** The last commit whose Pepse had one landscape. The cost of a frame is measured against its Roam. */
const BASELINE = '414a0c1';

/** Serves the baseline: built from git in a throw-away folder, unless `--baseline=ADDRESS` says where it runs. */
export async function withBaseline(measure: (address: string) => Promise<void>): Promise<void> {
  const given = flag('baseline');
  if (given) return measure(given);
  const folder = mkdtempSync(join(tmpdir(), 'recade-baseline-'));
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE]);
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder });
    const server = await serve([], join(folder, 'dist/cli.js'));
    await measure(server.url).finally(() => server.stop());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
