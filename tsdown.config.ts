import { defineConfig } from 'tsdown';

// Loaded from their own hundreds of files, these would take half of a command's time.
const BUNDLED = ['fflate', 'kysely', 'zod'];

export const withoutTopLevelAwait = {
  name: 'without-top-level-await',
  load: (id: string) => (/library[\\/]logic\.ts$/.test(id) ? "export { everyLogic } from './logic.built.ts';" : null),
};

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    dash: 'src/dash.ts',
    cli: 'src/cli/main.ts',
    'coach-worker': 'src/bots/coach-worker.ts',
    'verify-worker': 'src/server/verify-worker.ts',
    'research-worker': 'src/cli/research-worker.ts',
  },
  plugins: [withoutTopLevelAwait],
  platform: 'node',
  target: 'node20.20',
  fixedExtension: false,
  // Only the library has types to publish.
  dts: { entry: ['src/index.ts', 'src/dash.ts'] },
  deps: { alwaysBundle: ['zod/mini'], onlyBundle: BUNDLED },
  copy: BUNDLED.map((name) => ({ from: `node_modules/${name}/LICENSE`, to: `dist/licences/${name}` })),
  // The arcade's pages are built into dist/web by Vite.
  clean: ['dist/*.js', 'dist/*.d.ts'],
  checks: { pluginTimings: false },
});
