import { CAMPAIGN_LEVELS } from '../../src/games/beat/levels/campaign.ts';
import { TEMPO_OF } from '../../src/games/beat/rules/tempo.ts';
import { addressOf, play, pressesFor } from '../browser/beat.ts';
import { button, endScreen, gameReady, holdTime, openGame } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

/** A phrase and a tile of each level that shows what is new in it. */
const SIGHTS = { 'first-light': [0, 9], springboard: [4, 2], lanterns: [1, 1], upside: [1, 9], 'lift-off': [1, 7] };

tour('Beat', async ({ page, snap }) => {
  await holdTime(page);
  await openGame(page, 'beat/level');
  await snap('beat-start');
  for (const [id, [phrase, tile]] of Object.entries(SIGHTS)) {
    const { level } = CAMPAIGN_LEVELS.find((each) => each.id === id);
    const part = { ...level, phrases: level.phrases.slice(phrase, phrase + 2) };
    const { ticksPerTile } = TEMPO_OF[level.bpm];
    await page.goto('#/');
    await openGame(page, addressOf(part));
    await play(page, pressesFor(part), 0, (16 + tile - 3) * ticksPerTile);
    await play(page, pressesFor(part), (16 + tile - 3) * ticksPerTile, (16 + tile) * ticksPerTile, 60);
    await snap(`beat-${id}`);
  }

  const short = { ...CAMPAIGN_LEVELS[3].level, phrases: CAMPAIGN_LEVELS[3].level.phrases.slice(0, 3) };
  // The first spike is missed, which costs a bar. After that the presses are a little uneven.
  const uneven = pressesFor(short).map((press, index) =>
    press.map((tick) => index && tick + 96 + ((index * 3) % 7) - 4),
  );
  await page.goto('#/');
  await openGame(page, addressOf(short));
  await play(page, uneven, 0, 158, 30);
  await snap('beat-crash');
  await play(page, uneven, 158, 180, 30);
  await snap('beat-return');
  await play(page, uneven, 180, 800);
  await endScreen(page).waitFor();
  await page.waitForTimeout(800);
  await snap('beat-end');
  await button(page, 'Review').click();
  await page.locator('.beat-timing').waitFor();
  await gameReady(page);
  await snap('beat-review', { fullPage: true });

  await openGame(page, 'beat/level?builtin=through-the-wall&practice=4');
  await page.keyboard.press('h');
  await play(page, [[0, 1]], 0, 125);
  await page.waitForTimeout(800);
  await snap('beat-practice');
  for (const [name, address, shown] of [
    ['designer', 'beat/designer?builtin=full-circle', '.beat-proof[data-winnable]'],
    ['levels', 'beat/levels', '.level-card'],
    ['calibration', 'beat/calibration', '.beat-tap'],
    ['page', 'beat', '.campaign'],
    ['card', '', '.card-partner'],
  ]) {
    await page.goto(`#/${address}`);
    await page.locator(shown).first().waitFor();
    await page.waitForTimeout(700);
    await snap(`beat-${name}`);
  }
});
