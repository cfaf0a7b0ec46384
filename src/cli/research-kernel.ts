import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileKernel } from '../games/blocks/coach/research/vector-judge.ts';

/** package.json says where the build puts it, so it is found from the source and from the built files alike. */
export function kernelBytes(): Uint8Array<ArrayBuffer> {
  const require = createRequire(import.meta.url);
  return readFileSync(require.resolve('#research-kernel'));
}

export function loadKernel(): WebAssembly.Module | undefined {
  return compileKernel(kernelBytes());
}
