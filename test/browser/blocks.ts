import { ACTIONS } from '../../src/games/blocks/screen/handling.ts';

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
    inputs.map((input) => actionOf(input).label),
  );
}
