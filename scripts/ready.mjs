// Brings a checkout up to date: installs the packages and builds, each only if its inputs have changed.
// Plain JavaScript without imports from packages, because it runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from './chromium.mjs';
import { undoGlobalLink } from './global-link.mjs';
import { runOrExit } from './shell.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const flags = new Set(process.argv.slice(2));

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

function whenChanged(paths, stamp, work, force = false) {
  const current = fingerprint(paths);
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  work();
  writeFileSync(stamp, current);
}

function buildInputs() {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((path) => statSync(path).isFile() && !path.endsWith('.test.ts'));
  const settings = [
    'package.json',
    'package-lock.json',
    'scripts/build.mjs',
    'scripts/build-python.mjs',
    'scripts/chunks.ts',
    'scripts/locales-plugin.ts',
    'scripts/messages.ts',
    'tsdown.config.ts',
    'vite.config.ts',
  ];
  return [...sources.sort(), ...settings];
}

function install() {
  console.error('Installing packages…');
  // The only script that matters is `prepare`, which would build whether or not that is wanted.
  runOrExit('npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund');
}

function build() {
  console.error('Building…');
  runOrExit('node scripts/build.mjs');
}

// npm runs this with --installed after its own install, and before packing. That builds a package taken from git.
if (flags.has('--installed')) undoGlobalLink();
const npmHasInstalled = flags.has('--installed') && existsSync('node_modules/vite');
if (!npmHasInstalled) whenChanged(['package-lock.json'], 'node_modules/.installed', install);
if (!flags.has('--no-build')) {
  const force =
    flags.has('--rebuild') ||
    !existsSync('dist/cli.js') ||
    !existsSync('dist/web/index.html') ||
    !existsSync('python/recade_gym/built');
  whenChanged(buildInputs(), 'node_modules/.built', build, force);
}
if (flags.has('--browser')) await ensureChromium();
