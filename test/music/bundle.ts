import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Gives a page the exports of `render.ts`, as `window.music`. */
export async function addRenderer(page) {
  const entry = fileURLToPath(new URL('render.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'music', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
}
