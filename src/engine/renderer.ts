// Lets Pixi run under a content policy that forbids eval.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, GlobalResourceRegistry, type Renderer, Ticker } from 'pixi.js';
import { font, INK } from './paint.ts';
import { preference } from './preferences.ts';

/** Overrides the choice of renderer, for a device on which the choice goes wrong. */
const forcedRenderer = preference<'webgl' | 'canvas' | null>(
  'renderer',
  null,
  (stored) => stored === 'webgl' || stored === 'canvas',
);

/** Without a GPU, WebGL is emulated, and is ten times slower than a plain canvas. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

// Browsers allow few WebGL contexts and make them slowly, so renderers pass from page to page.
const idle = { best: [] as Renderer[], canvas: [] as Renderer[] };
const canvasOnly = new WeakSet<Renderer>();
const lent = new Set<Renderer>();

function rendererOf(kind: 'webgl' | 'canvas'): Promise<Renderer> {
  return autoDetectRenderer({
    preference: [kind, 'canvas'],
    background: INK,
    antialias: true,
    // Input and accessibility are the page's own HTML.
    skipExtensionImports: true,
  });
}

async function bestRenderer(): Promise<Renderer> {
  try {
    return await rendererOf(forcedRenderer.value ?? (hasGpu() ? 'webgl' : 'canvas'));
  } catch {
    // A browser can offer WebGL and then refuse it: for privacy, or because it has no context left.
    return rendererOf('canvas');
  }
}

async function createRenderer(needsCanvas: boolean): Promise<Renderer> {
  const renderer = await (needsCanvas ? rendererOf('canvas') : bestRenderer());
  renderer.canvas.dataset.renderer = renderer.name;
  if (needsCanvas) canvasOnly.add(renderer);
  return renderer;
}

export async function borrowRenderer(needsCanvas: boolean): Promise<Renderer> {
  // Text is baked into textures, so the font has to be there first. Without it, the fallback will do.
  const fontLoaded = document.fonts.load(font(16)).catch(() => undefined);
  const spare = (needsCanvas ? idle.canvas : idle.best).pop();
  const [renderer] = await Promise.all([spare ?? createRenderer(needsCanvas), fontLoaded]);
  lent.add(renderer);
  Ticker.system.start();
  return renderer;
}

export function returnRenderer(renderer: Renderer): void {
  renderer.canvas.remove();
  renderer.resize(1, 1);
  (canvasOnly.has(renderer) ? idle.canvas : idle.best).push(renderer);
  lent.delete(renderer);
  if (lent.size > 0) return;
  // Pixi's housekeeping would otherwise wake the page on every frame, and its pools keep old scenes' pictures.
  Ticker.system.stop();
  GlobalResourceRegistry.release();
}
