import { LAN_HOST } from '../../scripts/chromium.mjs';
import { readCsv } from '../../src/formats/csv.ts';
import { levelFile } from '../../src/formats/level-file.ts';
import { verify, verifyMatch } from '../../src/index.ts';
import { party } from '../../src/rooms/plans.ts';
import { startLine } from '../rooms/proxies.ts';
import { serve } from '../serve.ts';
import { violationsIn } from './access.ts';
import { button, downloadFrom, expect, gameReady, link, stat, test } from './fixtures.ts';
import { staticHost } from './hosts.ts';
import { giveName, joinAs, newDevice, openRoom, phaseOf, player } from './rooms.ts';
import { isScriptWith } from './scripts.ts';

const HOP = { kind: 'race', game: 'dash', seconds: 600, level: levelFile('dash', 'Hop', { tiles: '____', energy: 9 }) };
const SMALL = { viewport: { width: 640, height: 360 } };
const PATIENT = { timeout: 120_000 };

const isRoomClient = (address) => isScriptWith(/colyseus/i, address);

/** Other people's devices, which are closed after the test. An error in one fails it. */
const withDevices = test.extend({
  device: async ({ browser, baseURL }, use) => {
    const [errors, pages] = [[], []];
    await use(async (url = baseURL, options = undefined) => {
      pages.push(await newDevice(browser, url, errors, options));
      return pages.at(-1);
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

const roomOf = async (baseURL, code) => (await fetch(`${baseURL}api/v1/rooms/${code}`)).json();
const inPlay = (page) => expect(page.locator('.live-call')).toBeHidden(PATIENT);

async function expectAccessible(page) {
  // Colours are judged as they are once nothing fades.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  const violations = await violationsIn(page);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

withDevices(
  'a host, a big screen and three phones go through Party, whatever happens to them',
  async ({ device, baseURL }) => {
    withDevices.setTimeout(900_000);
    const line = await startLine(baseURL);
    const [host, screen] = [await device(baseURL, SMALL), await device(baseURL, SMALL)];
    const [ann, bob, late] = [await device(), await device(line.url), await device()];
    // The races are shorter than Party's own, but long enough for what is to happen in each.
    // In Harvest nobody is out before a cut line has come back.
    const changes = {
      dash: { seconds: 15 },
      zap: { seconds: 12 },
      pepse: { seconds: 30, mode: 'harvest' },
      beat: { seconds: 12 },
    };
    const rounds = party().map((round) => ({ ...round, ...changes[round.game] }));
    const code = await openRoom(host, rounds);
    await Promise.all([
      joinAs(host, code, 'Host'),
      joinAs(ann, code, 'Ann'),
      joinAs(bob, code, 'Bob'),
      screen.goto(`#/room/${code}/screen`),
    ]);
    await expect(player(screen, 'Bob')).toBeVisible();
    await button(host, 'Start').click();
    const players = [host, ann, bob];

    /** A wait also ends by itself, on a slow machine before everyone has tapped. */
    const getReady = () => Promise.allSettled(players.map((page) => button(page, 'Ready').click({ timeout: 5000 })));
    async function begin(title) {
      await expect(phaseOf(screen, 'briefing').getByRole('heading')).toContainText(title, PATIENT);
      await getReady();
      await Promise.all([...players, screen].map(gameReady));
      await inPlay(screen);
    }
    async function goOn() {
      await phaseOf(screen, 'results').waitFor(PATIENT);
      await getReady();
    }
    async function knockOut(...losers) {
      while (await screen.locator('.live').isVisible()) {
        for (const page of losers) if (await page.locator('.live').isVisible()) await page.keyboard.press('Space');
        await screen.waitForTimeout(150);
      }
    }

    await begin('Dash');
    await ann.keyboard.press('1');
    await joinAs(late, code, 'Late');
    players.push(late);
    await goOn();

    await begin('Zap');
    for (const key of ['ArrowRight', 'Enter']) await ann.keyboard.press(key);
    await ann.reload();
    await goOn();

    await begin('Pepse');
    await bob.keyboard.down('ArrowRight');
    line.isCut = true;
    await expect(bob.getByRole('alert')).toContainText(/Waiting for the server|Reconnecting/);
    await Promise.all([host.reload(), bob.waitForTimeout(20_000)]);
    line.isCut = false;
    await expect(bob.getByRole('alert')).toBeHidden(PATIENT);
    await bob.keyboard.up('ArrowRight');
    await goOn();

    await begin('Beat');
    await ann.keyboard.down('Space');
    await expect(stat(bob, 'Crashes')).not.toHaveText('0');
    await ann.keyboard.up('Space');
    await goOn();

    await begin('Bubbles');
    await knockOut(...players);
    await goOn();

    await begin('Blocks');
    await knockOut(host, ann, bob);

    const podium = (page) => page.getByRole('list', { name: 'Podium' });
    const shown = await podium(screen).textContent(PATIENT);
    for (const page of players) await expect(podium(page)).toHaveText(shown);
    await expect(button(host, 'Play again')).toBeVisible();
    await expect(button(ann, 'Play again')).toBeHidden();
    const room = await roomOf(baseURL, code);
    const best = room.players.toSorted((one, other) => other.points - one.points)[0];
    expect(shown).toContain(`${best.name}1 ${best.points} points`);
    expect(room.rounds.map(({ places }) => places.length)).toEqual([3, 4, 4, 4, 4, 4]);
    expect(room.rounds[5].places[0].name).toBe('Late');
    const { places, replays: ofZap } = room.rounds[1];
    const reloaded = await fetch(new URL(ofZap[places.find(({ name }) => name === 'Ann').replay], baseURL));
    expect((await reloaded.json()).inputs).toHaveLength(1);
    for (const { kind, replays } of room.rounds) {
      for (const route of replays) {
        const text = await (await fetch(new URL(route, baseURL))).text();
        expect((kind === 'race' ? verify : verifyMatch)(text).valid).toBe(true);
      }
    }
    line.stop();
  },
);

withDevices(
  'over plain http and under a path, a room is opened from the home page and joined by its code',
  async ({ device }) => {
    const server = await serve(['--base', '/arcade']);
    const url = server.url.replace('127.0.0.1', LAN_HOST);
    const [screen, phone] = [await device(url, { viewport: { width: 1280, height: 720 } }), await device(url)];
    const fetched = [];
    screen.on('request', (request) => fetched.push(request.url()));
    await screen.goto('');
    await link(screen, 'Play together').click();
    await button(screen, 'Join').waitFor();
    await expectAccessible(screen);
    expect(fetched.filter(isRoomClient)).toEqual([]);
    await button(screen, 'Make this the big screen').click();
    await expect(screen.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    expect(fetched.filter(isRoomClient)).toHaveLength(1);
    await expect(screen.getByRole('region', { name: 'How to join' })).toContainText(url.slice('http://'.length, -1));
    await expect(screen.getByRole('list', { name: 'Rounds' }).locator('.rounds-picture')).toHaveCount(6);

    await phone.goto('');
    await phone
      .getByRole('textbox', { name: 'Room code' })
      .pressSequentially((await screen.locator('.invitation-code').textContent()).toLowerCase());
    await giveName(phone, 'Ann');
    await button(phone, 'On fire').tap();
    await expect(screen.locator('.reactions')).toHaveText('Ann');
    await expect(screen.locator('.reactions')).toBeEmpty();
    for (const page of [screen, phone]) await expectAccessible(page);
    await button(screen, 'Start').click();
    await expect(phaseOf(phone, 'briefing')).toContainText(/fewest moves win.*Tap/is);
    await expectAccessible(phone);
    await server.stop();
  },
);

withDevices(
  'a race has no hint, undo or pause, and its names stay text up to the CSV',
  async ({ page, device, baseURL }) => {
    const [markup, formula] = ['<img src=x>', '=1+1'];
    const guest = await device();
    const code = await openRoom(page, [HOP]);
    await joinAs(page, code, markup);
    await expect(page.getByRole('note')).toContainText('--host 0.0.0.0');
    await guest.goto(`#/room/${code}`);
    await giveName(guest, markup.toUpperCase());
    await expect(guest.getByRole('alert')).toHaveText(/Someone in the room has that name/);
    await expect(guest.getByRole('textbox', { name: 'Your name' })).toHaveValue(markup.toUpperCase());
    await giveName(guest, formula);
    await expect(player(guest, markup)).toBeVisible();
    await button(page, 'Start').click();
    for (const each of [page, guest]) await button(each, 'Ready').click();
    await gameReady(page);
    await inPlay(page);
    for (const key of ['1', 'u', 'h', 'g', 'Escape', '1', '1']) await page.keyboard.press(key);
    await expect(page.getByText('Your result: 3 moves')).toBeVisible();
    await expect(page.getByRole('region', { name: formula })).toBeVisible();
    await button(page, 'Try again').click();
    await expect(stat(page, 'Moves')).toContainText('0');
    await page.keyboard.press('3');
    await guest.keyboard.press('2');
    await guest.keyboard.press('1');
    await expect(guest.getByRole('heading', { name: `${markup} wins!` })).toBeVisible();
    await expectAccessible(guest);

    await link(page, 'Results and replays').click();
    const { rows, columns } = readCsv((await downloadFrom(button(page, 'Export CSV'))).text, ['name']);
    const cells = (name) => rows.map((row) => row.cells[columns.indexOf(name)]);
    expect([cells('name'), cells('value'), cells('points')]).toEqual([
      [markup, formula],
      ['1', '2'],
      ['100', '50'],
    ]);
    expect((await downloadFrom(button(page, 'Export CSV'))).text).toContain(`'${formula}`);
    await expectAccessible(page);
    await button(page, `Watch ${formula}`).click();
    await expect(link(page, 'Review')).toBeVisible();

    await link(guest, 'Results and replays').click();
    await expect(button(guest, 'Export CSV')).toBeVisible();
    await page.goto(`#/room/${code}`);
    await button(page, 'Play again').click();
    await expect(guest.getByRole('alert')).toHaveText(/A new round is starting/);
    expect(
      (await (await fetch(new URL((await roomOf(baseURL, code)).rounds[0].replays[0], baseURL))).json()).assists ?? [],
    ).toEqual([]);
  },
);

withDevices(
  'the host edits the rounds and the players, and each guest is told why they are out',
  async ({ page, device }) => {
    const guest = await device();
    const code = await openRoom(page, []);
    await Promise.all([joinAs(page, code, 'Host'), joinAs(guest, code, 'Ann')]);
    await button(page, 'Add a round').click();
    await page.getByRole('radio', { name: 'Bubbles' }).check();
    const level = page.getByRole('option', { name: /^Level: / }).first();
    await page.getByRole('combobox', { name: 'Round' }).selectOption({ label: await level.textContent() });
    await button(page, 'Add').click();
    await page.getByRole('combobox', { name: 'Add a bot' }).selectOption('3');
    await expect(guest.getByRole('list', { name: 'Rounds' })).toHaveText(/^Bubbles Race: (?!Random)/);
    await expect(player(guest, 'Momo')).toBeVisible();

    const second = await guest.context().newPage();
    await second.goto(`#/room/${code}`);
    await expect(guest.getByRole('alert')).toHaveText('Your seat is now open in another tab.');
    await button(guest, 'Play here').tap();
    await player(page, 'Ann').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Anna');
    await button(page, 'Rename').click();
    await expect(player(guest, 'Anna')).toBeVisible();
    await button(page, 'Ban').click();
    await expect(guest.getByRole('alert')).toHaveText('The host has banned you from that room.');
    await guest.goto('#/room/AAAAA');
    await expect(guest.getByRole('alert')).toHaveText('No room has that code. Check it with the host.');
    await expect(guest.getByRole('textbox', { name: 'Room code' })).toHaveValue('AAAAA');
  },
);

test('a move that is made in the last moment before a reload stands', async ({ page }) => {
  await joinAs(page, await openRoom(page, [HOP]), 'Host');
  for (const name of ['Start', 'Ready']) await button(page, name).click();
  await gameReady(page);
  await inPlay(page);
  // Nothing more gets out once the key has been handled.
  await page.evaluate(() =>
    addEventListener('keydown', () => {
      WebSocket.prototype.send = () => undefined;
    }),
  );
  await page.keyboard.press('1');
  await expect(stat(page, 'Moves')).toContainText('1');
  await page.reload();
  await expect(stat(page, 'Moves')).toContainText('1');
});

withDevices(
  "skipping a round asks first, and a game's question goes with its round",
  async ({ page, device, baseURL }) => {
    const guest = await device();
    const code = await openRoom(page, [{ kind: 'race', game: 'zap', mode: 'baby-q', seconds: 600 }]);
    await Promise.all([joinAs(page, code, 'Host'), joinAs(guest, code, 'Ann')]);
    await button(page, 'Start').click();
    for (const each of [page, guest]) await button(each, 'Ready').click();
    await gameReady(guest);
    await inPlay(guest);
    for (const key of ['e', 'Enter']) await guest.keyboard.press(key);
    await expect(guest.getByRole('dialog')).toContainText('This jump ends the game');
    for (const name of ['Room menu', 'Skip this round', 'Cancel']) await button(page, name).click();
    await expect(button(page, 'Remove round 1')).toBeVisible();
    for (const name of ['Skip this round', 'Skip']) await button(page, name).click();
    await expect(phaseOf(guest, 'lobby')).toBeVisible();
    await expect(guest.getByRole('dialog')).toBeHidden();
    expect((await roomOf(baseURL, code)).rounds).toEqual([]);
  },
);

test('a static copy says that rooms need a server', async ({ page }) => {
  const host = await staticHost('/games');
  for (const address of ['room', 'room/BKMPZ']) {
    await page.goto(`${host.url}#/${address}`);
    await expect(page.getByRole('heading', { name: 'Rooms need a server' })).toBeVisible();
  }
  host.stop();
});
