import asc from 'assemblyscript/asc';
import { build as buildLibrary } from 'tsdown';
import { build as buildArcade } from 'vite';
import { buildPython } from './build-python.mjs';

async function buildKernel() {
  const files = ['src/games/blocks/coach/research/assembly/kernel.ts', '--outFile', 'dist/research-kernel.wasm'];
  const options = ['--enable', 'simd', '--runtime', 'stub', '-O3', '--converge', '--noAssert'];
  const { error } = await asc.main([...files, ...options], { stderr: process.stderr });
  if (error) throw error;
}

// Naming one part builds only that, which is quicker while working on it.
const parts = { library: buildLibrary, arcade: buildArcade, kernel: buildKernel, python: buildPython };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
await Promise.all(wanted.map((part) => parts[part]({ logLevel: 'warn' })));
