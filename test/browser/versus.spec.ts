import { inEnglish } from '../../src/core/message.ts';
import { ACTIONS } from '../../src/games/blocks/screen/controls.ts';
import { advise, newRun, verifyMatch } from '../../src/index.ts';
import { degreesOf } from './bubbles.ts';
import {
  button,
  downloadFrom,
  expect,
  fileOf,
  fingersOn,
  gameReady,
  holdTime,
  link,
  openHeldGame,
  PHONE,
  pauseMenu,
  plugGamepad,
  runFrames,
  test,
  watchReplay,
} from './fixtures.ts';
import { bot, matchEnd, passCountdown, person, playedMatch, savedMatches, seat, setLineup } from './versus.ts';

test.use({ viewport: { width: 900, height: 560 } });

const inputsBySeat = ({ replay }) => replay.seats.map((each) => each.replay.inputs.map(([, input]) => input));

async function openLobby(page, game) {
  await holdTime(page);
  await page.goto(`#/${game}/versus`);
  await button(page, 'Start').waitFor();
}

async function start(page) {
  await button(page, 'Start').click();
  await gameReady(page);
  await passCountdown(page);
}

/** Pauses, which saves. */
async function savedNow(page, inputs) {
  await button(page, 'Pause').click();
  await expect
    .poll(async () => (await savedMatches(page)).slice(0, 1).flatMap(inputsBySeat).flat())
    .toHaveLength(inputs);
  return (await savedMatches(page))[0];
}

async function loseRound(page, key) {
  while (await button(page, 'Pause').isEnabled()) await page.keyboard.press(key);
  await expect(matchEnd(page)).toBeVisible();
}

test('two players on one keyboard finish a series, through a reload', async ({ page }) => {
  await openLobby(page, 'blocks');
  await expect(button(page, 'Start')).toBeDisabled();
  await page.keyboard.press('a');
  await page.keyboard.press('ArrowUp');
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Ada');
  await page.getByRole('textbox', { name: 'Name' }).last().fill('<b>Bo');
  await start(page);

  for (const key of ['a', 'ArrowRight', 'v', 'Comma', 'q', 'ArrowUp']) await page.keyboard.press(key);
  await loseRound(page, 'w');
  await expect(matchEnd(page).getByRole('heading')).toHaveText('<b>Bo wins!');
  const [left, right] = inputsBySeat((await savedMatches(page))[0]);
  expect(left.slice(0, 4)).toEqual(['left', 'cw', 'hold', 'drop']);
  expect(right).toEqual(['right', 'ccw', 'drop', 'win']);

  await page.keyboard.press('Enter');
  await expect(matchEnd(page)).toBeHidden();
  await passCountdown(page);
  await loseRound(page, 'ArrowUp');
  await expect.poll(() => savedMatches(page)).toHaveLength(2);
  await expect(page).toHaveURL(new RegExp((await savedMatches(page))[0].id));
  await page.reload();
  await expect(matchEnd(page).getByRole('img', { name: '1 of 2 wins' })).toHaveCount(2);

  await gameReady(page);
  await button(page, 'Next round').click();
  await passCountdown(page);
  await loseRound(page, 'ArrowUp');
  await expect(matchEnd(page)).toContainText('Ada wins!That takes the series.');
  await button(page, 'Rematch').click();
  await expect(page.getByRole('img', { name: '0 of 2 wins' })).toHaveCount(2);
});

test('each person keeps their own keys and handling, and a gamepad plays only its seat', async ({ page }) => {
  const pad = await plugGamepad(page);
  await openLobby(page, 'blocks');
  await page.keyboard.press('d');
  await pad.press(0);
  await button(page, 'Left keys').click();
  await page.getByRole('slider', { name: /^Time between repeats/ }).fill('0');
  await button(page, 'Add a key for Move left').click();
  await page.keyboard.press('j');
  await button(page, 'Done').click();
  await page.reload();
  await start(page);

  await page.keyboard.down('j');
  await pad.set(14, true);
  await runFrames(page, 11);
  await pad.set(14, false);
  await page.keyboard.up('j');
  await button(page, 'Pause').click();
  await expect.poll(() => savedMatches(page)).toHaveLength(1);
  const [instant, usual] = inputsBySeat((await savedMatches(page))[0]);
  expect(usual).toEqual(['left', 'left']);
  expect(instant.length).toBeGreaterThan(2);
  await page.goto('#/settings?game=blocks');
  await expect(page.getByRole('slider', { name: /^Time between repeats/ })).toHaveValue('33');
});

test('an unfinished match comes back paused, is kept twice by two tabs, and moves to another device', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await setLineup(page, 'blocks', [person('Ada'), bot(1, { team: 1 }), bot(2, { handicap: 50 })], { inTeams: true });
  await openLobby(page, 'blocks');
  await start(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/match=/);
  const [first] = await savedMatches(page);
  expect(first.replay.settings).toMatchObject({ teams: [0, 1, 0], handicaps: [100, 100, 50] });

  const second = await context.newPage();
  await holdTime(second);
  await second.goto('#/blocks');
  await link(second, 'Go on').click();
  await page.reload();
  for (const [tab, key] of [
    [page, 'ArrowLeft'],
    [second, 'ArrowRight'],
  ]) {
    await gameReady(tab);
    await button(pauseMenu(tab), 'Resume').click();
    await passCountdown(tab);
    await tab.keyboard.press(key);
    await tab.keyboard.press('Escape');
  }
  const mine = async (tab) => (await savedMatches(tab)).map((match) => inputsBySeat(match)[0].join()).sort();
  await expect.poll(() => mine(page)).toEqual(['drop,left', 'drop,right']);

  await page.goto('#/settings');
  const { text } = await downloadFrom(button(page, 'Export everything'));
  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('#/settings');
  await other.locator('input[type=file]').setInputFiles(fileOf(text));
  await expect(other.getByText('Imported 2 replays.')).toBeVisible();
  await other.locator('input[type=file]').setInputFiles(fileOf(text));
  await expect(other.getByText('This device has all')).toBeVisible();
  expect(await mine(other)).toEqual(['drop,left', 'drop,right']);
  await other.goto('#/replays');
  await link(other, 'Go on').first().click();
  await expect(seat(other, 'Dot')).toContainText('Team A');
  await other.close();
});

test('a match file is watched, shared and reviewed, and a changed one is refused', async ({ page }) => {
  const match = playedMatch('bubbles', [4, 1, 2], 'watched');
  await watchReplay(page, match);
  await expect(seat(page, 'Ada').getByRole('img', { name: 'Your target' })).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'Your target' })).toHaveCount(1);
  await button(page, 'Follow Dot').click();
  await expect(seat(page, 'Dot')).toHaveAttribute('data-size', 'full');
  await page.keyboard.press('End');
  await expect(seat(page, match.seats[match.places.indexOf(3)].name)).toContainText('K.O.3rd');
  await expect(seat(page, match.seats[match.places.indexOf(1)].name)).toContainText('Winner!');

  await button(page, 'Share').click();
  expect(JSON.parse((await downloadFrom(button(page, 'Download'))).text)).toEqual(match);
  await button(page, 'Results and reviews').click();
  await link(page, 'Review Pip').click();
  await expect(page.getByText(/decisions as good as the coach's/)).toBeVisible();
  await link(page, 'Try from here').click();
  await expect(button(page, 'Swap bubbles')).toBeVisible();

  await page.goto('#/replays');
  await page.locator('input[type=file]').setInputFiles(fileOf({ ...match, places: [3, 3, 3] }, 'changed.json'));
  await expect(page.getByText('changed.json cannot be opened. The match claims the places 3, 3, 3')).toBeVisible();
});

test('without a worker or storage, the bots still play and the match can be watched', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
    indexedDB.open = () => {
      throw new DOMException('No storage', 'SecurityError');
    };
  });
  await openHeldGame(page, 'blocks/versus?bot=5');
  await passCountdown(page);
  await runFrames(page, 10, 10);
  await loseRound(page, 'Space');
  await expect(matchEnd(page).getByRole('row', { name: /Juno/ })).toContainText('0.20');
  await link(page, 'Watch').click();
  await expect(page.getByRole('heading', { name: /against Juno/ })).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('a player beats the first bot, and the ladder moves on', async ({ page }) => {
    await openHeldGame(page, 'blocks/versus?bot=1&seed=touch');
    await passCountdown(page);
    const fingers = await fingersOn(page);
    const pads = {};
    for (const { id, label } of ACTIONS) {
      const { x, y, width, height } = await button(page, inEnglish(label)).boundingBox();
      pads[id] = { x: x + width / 2, y: y + height / 2 };
    }
    const twin = newRun('blocks', { mode: 'versus' }, 'touch');
    while (twin.view().attack < 26) {
      for (const input of advise(twin.view(), { level: 8 }).inputs) {
        twin.apply(input);
        await fingers.down(pads[input]);
        await fingers.up();
      }
      twin.tick();
      await runFrames(page, 1);
    }
    while (await button(page, 'Pause').isEnabled()) await runFrames(page, 4, 10);

    await expect(matchEnd(page)).toContainText('You win!Pip is beaten');
    expect(verifyMatch((await savedMatches(page))[0].replay)).toMatchObject({ valid: true, places: [1, 2] });
    await link(page, 'Leave').tap();
    await expect(link(page, 'Pip, level 1, beaten')).toBeVisible();
    await link(page, 'Play Dot').tap();
    await expect(seat(page, 'Dot')).toBeVisible();
  });

  test('two share a tablet face to face, and each aims in their own tank', async ({ page }) => {
    await page.setViewportSize({ width: 600, height: 900 });
    await openLobby(page, 'bubbles');
    await button(page, 'Share this screen').tap();
    await start(page);
    for (const field of await page.locator('.field').all()) {
      const { x, y, width, height } = await field.boundingBox();
      await page.touchscreen.tap(x + width * 0.8, y + height / 2);
    }
    await button(seat(page, 'Player 2'), 'Swap bubbles').tap();
    const { replay } = await savedNow(page, 3);
    const [near, far] = replay.seats.map((each) => degreesOf(each.replay.inputs[0]));
    expect(near).toBeGreaterThan(15);
    expect(far).toBeCloseTo(-near, 0);
  });
});
