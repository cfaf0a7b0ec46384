// Builds the arcade as a later release might have it, and tries that.
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { archivedPath, archivedText } from '../engines/archived.ts';
import { serve } from '../serve.ts';
import { useFirstReleaseBrowser } from './first-release.ts';
import {
  test as base,
  button,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  openHeldGame,
  pauseMenu,
  runFrames,
} from './fixtures.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const BUILD_INPUTS = ['src', 'scripts', 'package.json', 'tsconfig.json', 'tsdown.config.ts', 'vite.config.ts'];

let copy = '';

const node = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd: copy })).stdout;
const recade = async (...args) => JSON.parse(await node('dist/cli.js', ...args, '--json'));

function edit(file, from, to) {
  const text = readFileSync(join(copy, file), 'utf8');
  expect(text).toMatch(from);
  writeFileSync(join(copy, file), text.replace(from, to));
}

function addToyGame() {
  cpSync(join(CHECKOUT, 'test/toy'), join(copy, 'src/games/toy'), { recursive: true });
  appendFileSync(join(copy, 'src/catalog.ts'), "export { toy } from './games/toy/manifest.ts';\n");
}

/** A ranked mode, a config option, and a second version of Ultra's rules. */
function extendBlocks() {
  const [config, manifest] = ['src/games/blocks/rules/config.ts', 'src/games/blocks/manifest.ts'];
  edit(config, /(MODES = \[[^\]]*?),?\s*\]/, "$1, 'sprint-5']");
  edit(config, /^ {2}sprint: /m, "  'sprint-5': { ...MODERN, goal: 5 },\n$&");
  edit(config, /^ {2}queue: z\./m, "  skin: z._default(z.string(), 'plain'),\n$&");
  edit(config, /const \{ mode, rows, queue,/, '$& skin,');
  edit(config, /return \{ mode, rows, queue,/, '$& skin,');
  edit(
    manifest,
    /^ {2}\],$/m,
    "{ id: 'sprint-5', rules: 1, title: msg('Five'), blurb: msg('Five'), measure: TIME, board: true },\n$&",
  );
  edit(manifest, /(id: 'ultra',\s+rules:) 1/, '$1 2');
}

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixture's needs from this pattern
    async ({}, use) => {
      copy = mkdtempSync(join(tmpdir(), 'recade-later-'));
      for (const input of BUILD_INPUTS) cpSync(join(CHECKOUT, input), join(copy, input), { recursive: true });
      symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'), 'junction');
      addToyGame();
      extendBlocks();
      await node('scripts/build.mjs', 'library', 'arcade');
      await recade('restore', archivedPath('server/1.backup'), '--data', 'data');
      const server = await serve(['--data', join(copy, 'data')], join(copy, 'dist/cli.js'));
      await use(server);
      await server.stop();
      rmSync(copy, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 400_000 },
  ],
});

// In one worker, so that the arcade is built once.
test.describe.configure({ mode: 'default' });
test.use({ timezoneId: 'UTC' });

async function rollToTheEnd(page) {
  await gameReady(page);
  while (await button(page, 'Pause').isEnabled()) await page.keyboard.press('Space');
  await expect(endScreen(page)).toContainText('Twenty!');
}

test('one folder and one line make a game with a card, boards, dailies, bots and a place in the library', async ({
  page,
}) => {
  await page.goto('#/toy');
  await expect(page.getByRole('heading', { name: 'Toy' })).toHaveCSS('color', 'rgb(32, 201, 151)');
  await expect(page.locator('.today')).toHaveCount(2);
  await expect.poll(() => page.evaluate(() => localStorage['recade.tickets'])).toMatch(/toy\.high\.1@/);
  await page.getByRole('link', { name: /Today's High/ }).click();
  await rollToTheEnd(page);
  await link(page, '#1 on the server').click();
  await expect(page).toHaveURL(/toy\.high\.1%40/);
  await page.goto('#/');
  await link(page, 'Play Toy').dispatchEvent('click');
  await rollToTheEnd(page);
  await expect(link(page, '#1 on the server')).toHaveAttribute('href', /toy\.to-20\.1\?/);

  expect(await recade('arena', 'toy', '--games', '3')).toMatchObject([{ wins: 3 }]);
  const script = "import { newRun, verify } from 'recade'; console.log('%j', verify(newRun('toy').replay()).valid)";
  expect(await node('--input-type=module', '-e', script)).toBe('true\n');
});

test('four runs share a page and one renderer, and each hears its own key or gamepad', async ({ page }) => {
  await page.addInitScript(() => {
    window.pads = [0, 1].map(() => ({ buttons: [{ pressed: false }], axes: [] }));
    navigator.getGamepads = () => window.pads;
  });
  await openHeldGame(page, 'toy/four');
  for (const key of 'aaal') await page.keyboard.press(key);
  for (const pressed of [true, false, true]) {
    await page.evaluate((down) => Object.assign(window.pads[1].buttons[0], { pressed: down }), pressed);
    await runFrames(page, 2);
  }
  const pieces = () => page.locator('section').evaluateAll((seats) => seats.map((seat) => seat.dataset.pieces));
  await expect.poll(pieces).toEqual(['3', '1', '0', '2']);

  const coloursInEachQuarter = await page.locator('.game-display-picture canvas').evaluate((canvas) => {
    const [width, height] = [canvas.width / 2, canvas.height / 2];
    return [0, 1, 2, 3].map((seat) => {
      const quarter = canvas.getContext('2d').getImageData((seat % 2) * width, (seat >> 1) * height, width, height);
      return new Set(new Uint32Array(quarter.data.buffer)).size;
    });
  });
  for (const colours of coloursInEachQuarter) expect(colours).toBeGreaterThan(100);
});

test('a new mode, a new option and new rules for one mode leave every best, save and board', async ({
  context,
  page,
  request,
  server,
}) => {
  const released = JSON.parse(archivedText('keys.1.json')).boards.filter(({ name }) => !name.includes('@'));
  const boards = await (await request.get('api/v1/boards')).json();
  expect(boards.map(({ board }) => board)).toEqual(
    expect.arrayContaining([...released.map(({ name }) => name), 'blocks.ultra.2', 'blocks.sprint-5.1']),
  );
  const { token } = await (await request.post('api/v1/players', { data: {} })).json();
  const closed = [];
  for (const { name } of released) {
    const answer = await request.post('api/v1/tickets', {
      data: { board: name },
      headers: { Authorization: `Bearer ${token}` },
    });
    if (!answer.ok()) closed.push(name);
  }
  expect(closed).toEqual(['blocks.ultra.1']);
  for (const [path, answer] of Object.entries(JSON.parse(archivedText('server/1.json')).pages)) {
    if (path !== 'boards') expect(await (await request.get(`api/v1/${path}`)).json()).toMatchObject(answer);
  }

  await context.route('**/api/**', (route) => route.abort());
  await useFirstReleaseBrowser(context, server.url);
  await page.goto('#/blocks');
  await expect(link(page, 'Play Five')).toBeVisible();
  await expect(page.locator('.mode', { hasText: 'Classic' }).locator('.mode-best')).toHaveText('200');
  await page.goto('#/ranks/blocks.classic?where=device');
  await expect(page.locator('tbody tr')).toHaveCount(2);
  for (const address of ['blocks/marathon', 'blocks/ultra?rows=IIII....../IIII......&queue=JJO']) {
    await openGame(page, address);
    await expect(pauseMenu(page)).toBeVisible();
    await page.goto('#/');
  }
});
