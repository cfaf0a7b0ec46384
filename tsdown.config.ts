import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    dash: 'src/dash.ts',
    cli: 'src/cli/main.ts',
    'research-worker': 'src/cli/research-worker.ts',
  },
  platform: 'node',
  target: 'node20.20',
  fixedExtension: false,
  dts: true,
  // The arcade's pages are built into dist/web by Vite.
  clean: ['dist/*.js', 'dist/*.d.ts'],
  checks: { pluginTimings: false },
});
