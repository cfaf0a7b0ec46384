import { CAMPAIGN_LEVELS } from '../../src/games/beat/levels/campaign.ts';
import { verify } from '../../src/index.ts';
import { addressOf, play, pressesFor } from './beat.ts';
import {
  button,
  downloadFrom,
  endScreen,
  expect,
  gameReady,
  link,
  openGame,
  openHeldGame,
  PHONE,
  pauseMenu,
  runFrames,
  stat,
  test,
} from './fixtures.ts';

/** Each of its presses has five ticks. */
const TIGHT = { bpm: 150, song: 1, phrases: ['.^^^.....^^^.....^^^'] };

test("Dash's card leads to Beat and to the puzzle, each with one tap", async ({ page }) => {
  await page.goto('#/');
  await expect(page.locator('.card')).toHaveCount(5);
  await page.getByRole('link', { name: 'Play Beat' }).click();
  await expect(page).toHaveURL(/beat\/level\?builtin=first-light/);
  await page.goBack();
  await link(page, 'Play Dash').click();
  await expect(page).toHaveURL(/dash\/level/);
});

for (const perSecond of [10, 37]) {
  test(`at ${perSecond} frames a second, and without audio, each press has its event's tick`, async ({ page }) => {
    await page.addInitScript('window.AudioContext = undefined');
    await openHeldGame(page, addressOf(TIGHT));
    await play(page, pressesFor(TIGHT), 0, 300, perSecond);
    await expect(endScreen(page)).toContainText('Finished without a crash.');
    await expect(endScreen(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    const { text } = await downloadFrom(button(page, 'Download'));
    expect(JSON.parse(text).inputs.map(([tick]) => tick)).toEqual(pressesFor(TIGHT).flat());
    expect(verify(text).valid).toBe(true);
    await button(page, 'Review').click();
    await expect(page.locator('.beat-timing')).toContainText('0 early, 3 in time, 0 late.');
  });
}

test('the song is scheduled while the cube runs, goes on through a crash, and stops in a pause', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await openGame(page, addressOf(TIGHT));
  await page.keyboard.press('Space');
  await expect(stat(page, 'Crashes')).not.toHaveText('0');
  const atCrash = await notes();
  await expect.poll(notes).toBeGreaterThan(atCrash + 20);
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeVisible();
  await page.waitForTimeout(600);
  const inPause = await notes();
  await page.waitForTimeout(600);
  expect(await notes()).toBe(inPause);
});

test('after a pause the run is counted in, and the count can be stopped', async ({ page }) => {
  await openHeldGame(page, 'beat/level?builtin=first-light');
  await page.keyboard.press('Space');
  await runFrames(page, 30);
  await page.keyboard.press('Escape');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const count = page.locator('.count-in');
  await page.keyboard.press('Escape');
  await expect(count).toHaveText('3');
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.clock.runFor(1400);
  await expect(count).toHaveText('1');
  await expect(button(page, 'Pause')).toBeDisabled();
  await page.clock.runFor(100);
  await expect(button(page, 'Pause')).toBeEnabled();
});

test('a phrase is practised from the run, and a reload resumes the practice', async ({ page }) => {
  const { level } = CAMPAIGN_LEVELS[0];
  await openHeldGame(page, 'beat/level?builtin=first-light');
  await link(page, 'Practise').click();
  await link(page, 'The next phrase').click();
  await expect(stat(page, 'Phrase')).toHaveText('2');
  await gameReady(page);
  const lap = pressesFor({ ...level, phrases: [level.phrases[1], level.phrases[1]] });
  await play(page, lap, 0, 112 + 2 * 224 + 2);
  await expect(stat(page, 'In a row')).toHaveText('2');
  await page.keyboard.press('Escape');
  await expect(pauseMenu(page)).toBeVisible();
  await expect(async () => {
    await page.reload();
    await expect(stat(page, 'In a row')).toHaveText('2', { timeout: 5000 });
  }).toPass();
  await page.goto('#/beat/level?builtin=first-light&practice=30');
  await expect(page.getByText('the level has phrases 1 to 24')).toBeVisible();
});

test('the designer proves a level as it is drawn, and plays it from the cursor', async ({ page }) => {
  await page.goto('#/beat/designer');
  const proof = page.getByRole('region', { name: 'Proof' });
  await expect(proof).toContainText('No press is needed yet.');
  await button(page, 'Phrase 2').click();
  const grid = page.getByRole('button', { name: /^The track/ });
  const { x, y, width } = await grid.boundingBox();
  const onFloor = (tile) => [x + ((tile + 0.5) * width) / 32, y + (7.5 * width) / 32];
  await page.mouse.move(...onFloor(9));
  await page.mouse.down();
  await page.mouse.move(...onFloor(11));
  await page.mouse.up();
  await expect(proof).toContainText('Expert');
  await expect(proof).toContainText('The tightest press is at bar 3, beat 3, with 83 ms');
  await grid.press('ArrowRight');
  await grid.press('Space');
  await expect(proof).toContainText('Nothing gets past bar 3, beat 4.');
  await page.keyboard.press('Control+z');
  await expect(proof).toContainText('Passable');
  await button(page, 'Hear bar 3').click();
  await expect(page.locator('.beat-playhead')).toBeVisible();
  await link(page, 'Play from here').click();
  await expect(stat(page, 'Phrase')).toHaveText('2');
  await page.goBack();
  await expect(proof).toContainText('Expert');
  await expect(button(page, 'Phrase 2')).toHaveAttribute('aria-pressed', 'true');
});

test('tapping along sets the sound delay', async ({ page }) => {
  await page.goto('#/beat/calibration');
  await button(page, 'Start').evaluate((pad) => {
    for (let click = 0; click <= 12; click++) {
      const event = new PointerEvent('pointerdown', { bubbles: true });
      pad.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: click * 600 + (click && 121) }));
    }
  });
  await expect(page.getByText('The sound delay is now 120 ms.')).toBeVisible();
  await page.goto('#/settings?game=beat');
  await expect(page.getByRole('slider', { name: 'Sound delay' })).toHaveValue('120');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap anywhere starts the run, and a tap draws in the designer', async ({ page }) => {
    await openGame(page, addressOf(TIGHT));
    await page.touchscreen.tap(300, 780);
    await expect(stat(page, 'Crashes')).not.toHaveText('0');
    await page.goto('#/beat/designer');
    await page.getByRole('button', { name: /^The track/ }).tap({ position: { x: 6.5 * 33, y: 7.5 * 33 } });
    await expect(page.getByRole('region', { name: 'Proof' })).toContainText('bar 1, beat 2');
  });
});
