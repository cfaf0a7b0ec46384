// Firefox and WebKit as Debian ships them, behind one small interface. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { FIREFOX, WEBKIT, XVFB } from './programs.ts';

async function startFirefox() {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX.path,
    timeout: 100_000,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    press: (key) => page.keyboard.press(key),
    resize: (size) => page.setViewport(size),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode. */
async function startDisplay() {
  const xvfb = spawn(XVFB.path, ['-displayfd', '1', '-screen', '0', '2000x2000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { name: `:${Number(number)}`, stop: () => xvfb.kill() };
}

/** The window cannot be as narrow as a phone, so the page is enlarged in it. */
const DENSITY = 1.5;
const TOOLBAR_HEIGHT = 40;

async function startWebKit() {
  const [display, port] = [await startDisplay(), await freePort()];
  const env = {
    ...process.env,
    DISPLAY: display.name,
    WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    GDK_DPI_SCALE: String(DENSITY),
  };
  const driver = spawn(WEBKIT.path, [`--port=${port}`], { env, stdio: 'ignore' });
  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => command('GET', '/status'), { timeout: 60_000 });
  const { sessionId } = await command('POST', '/session', {
    capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } },
  });
  const post = (path, body) => command('POST', `/session/${sessionId}/${path}`, body);
  const evaluate = (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args });
  return {
    visit: (url) => post('url', { url }),
    evaluate,
    press: (value) =>
      post('actions', {
        actions: [{ type: 'key', id: 'keyboard', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }],
      }),
    resize: ({ width, height }) =>
      post('window/rect', { width: width * DENSITY, height: height * DENSITY + TOOLBAR_HEIGHT }),
    async stop() {
      try {
        await command('DELETE', `/session/${sessionId}`);
      } finally {
        driver.kill();
        display.stop();
      }
    },
  };
}

export const BROWSERS = [
  { name: 'Firefox', isInstalled: Boolean(FIREFOX.path), start: startFirefox },
  { name: 'WebKit', isInstalled: Boolean(WEBKIT.path && XVFB.path), start: startWebKit },
];
