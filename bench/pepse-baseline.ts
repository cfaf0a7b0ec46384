import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCommit } from '../test/earlier-build.ts';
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
    const server = await serve([], buildCommit(BASELINE, folder));
    await measure(server.url).finally(() => server.stop());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
