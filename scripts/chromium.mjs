import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './shell.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The shell has no windows, and so opens a new browser for far less. Benchmarks keep to the whole one. */
export const NAMES_FOR_TESTS = ['chromium-headless-shell', ...NAMES];

function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The Chromium named by RECADE_CHROMIUM or found on PATH. Undefined leaves the choice to Playwright. */
function findChromium(names = NAMES) {
  return process.env.RECADE_CHROMIUM || names.map(onPath).find(Boolean);
}

/** Leads to this machine, but gets none of the trust that browsers give to localhost. */
export const LAN_HOST = 'arcade.test';

export const launchOptions = (names = NAMES) => ({
  executablePath: findChromium(names),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  ],
});

function stop(advice) {
  console.error(advice);
  process.exit(1);
}

export async function ensureChromium() {
  const found = findChromium(NAMES_FOR_TESTS);
  if (found && !existsSync(found)) stop(`RECADE_CHROMIUM names ${found}, which does not exist.`);
  const { chromium } = await import('@playwright/test');
  if (found || existsSync(chromium.executablePath())) return;

  console.error('Installing Chromium for the browser tests…');
  const canUseApt = process.getuid?.() === 0 && onPath('apt-get');
  if (canUseApt && succeeds('apt-get update && apt-get install -y chromium chromium-headless-shell') && findChromium())
    return;
  if (succeeds('npm exec -- playwright install chromium')) return;
  stop(
    'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), ' +
      'or set RECADE_CHROMIUM to the path of a Chromium or Chrome.',
  );
}
