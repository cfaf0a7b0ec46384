import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { groups } from './scripts/chunks.ts';
import { locales } from './scripts/locales-plugin.ts';

const installable = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Recade',
    short_name: 'Recade',
    description: 'Arcade games with replays and a coach. No ads, no accounts.',
    categories: ['games'],
    display: 'standalone',
    theme_color: '#0d0f1f',
    background_color: '#0d0f1f',
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    // Pages are told apart after the `#`, so any other path belongs to the server.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // Only the language in use is kept.
    runtimeCaching: [{ urlPattern: /\/locales\/[^/]+\.json$/, handler: 'StaleWhileRevalidate' }],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** Pixi always brings its loader of sprite sheets, but all art here is drawn. */
const withoutSpriteSheets: Plugin = {
  name: 'without-sprite-sheets',
  load: { filter: { id: /pixi\.js\/lib\/spritesheet\/init\.mjs$/ }, handler: () => '' },
};

export default defineConfig({
  root: 'src/app',
  // Relative addresses let one build work at any path.
  base: './',
  plugins: [preact({ reactAliasesEnabled: false }), locales, installable, withoutSpriteSheets],
  // The usual build tries `eval`, which the content policy reports.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } },
  server: { port: 4601 },
  // The content policy allows no data addresses for fonts, so nothing is inlined.
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Chunks name each other so often that short names save kilobytes of a first visit.
      output: { chunkFileNames: 'assets/[hash].js', hashCharacters: 'base36', codeSplitting: { groups } },
    },
  },
});
