import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/app',
  // Relative addresses let one build work at any path.
  base: './',
  plugins: [preact({ reactAliasesEnabled: false })],
  worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } },
  server: { port: 4601 },
  // The content policy allows no data addresses for fonts, so nothing is inlined.
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
