import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    dash: 'src/dash.ts',
    cli: 'src/cli/main.ts',
    'coach-worker': 'src/arena/coach-worker.ts',
    'verify-worker': 'src/server/verify-worker.ts',
    'research-worker': 'src/cli/research-worker.ts',
  },
  platform: 'node',
  target: 'node20.20',
  fixedExtension: false,
  // Only the library has types to publish.
  dts: { entry: ['src/index.ts', 'src/dash.ts'] },
  // Loading Kysely's hundreds of files would take a third of a command's time.
  deps: { onlyBundle: ['kysely'] },
  copy: { from: 'node_modules/kysely/LICENSE', to: 'dist/licences/kysely' },
  // The arcade's pages are built into dist/web by Vite.
  clean: ['dist/*.js', 'dist/*.d.ts'],
  checks: { pluginTimings: false },
});
