import { inEnglish } from '../../src/core/message.ts';
import { ACTIONS } from '../../src/games/blocks/screen/controls.ts';
import { button, endScreen, expect, runFrames } from './fixtures.ts';

const actionOf = (input) => ACTIONS.find(({ id }) => id === input);

/** Makes inputs with their default keys. */
export async function pressKeys(page, inputs) {
  for (const input of inputs) await page.keyboard.press(actionOf(input).bindings[0]);
}

/** Makes inputs with the on-screen buttons, as a screen reader would. */
export function clickPads(page, inputs) {
  return page.evaluate(
    (labels) => {
      for (const label of labels) document.querySelector(`.pad-button[aria-label="${label}"]`).click();
    },
    inputs.map((input) => inEnglish(actionOf(input).label)),
  );
}

/** Drops pieces until the run is over. */
export async function topOut(page) {
  while (await button(page, 'Pause').isEnabled()) await page.keyboard.press('Space');
}

/** Drops pieces until Classic is lost, at a pace that the server accepts. */
export async function loseClassic(page) {
  while (await button(page, 'Pause').isEnabled()) {
    await page.keyboard.press('Space');
    await runFrames(page, 1, 15);
  }
  await expect(endScreen(page)).toBeVisible();
  return page.locator('.result-value').innerText();
}
