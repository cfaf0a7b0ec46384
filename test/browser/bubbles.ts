import { levelFile, packLevel } from '../../src/formats/level-file.ts';
import { completeLevel } from '../../src/games/bubbles/rules/level.ts';
import { button, downloadFrom, endScreen } from './fixtures.ts';

export const codeOf = (level) => packLevel(levelFile('bubbles', 'Trial', completeLevel(level)));
export const levelAddress = (level) => `bubbles/level?code=${codeOf(level)}`;

/** Where on the page to point for an aim. */
export async function aimAt(page, { dx, dy }) {
  const { x, y, width, height } = await page.locator('.field').boundingBox();
  const reach = (width * 0.48) / Math.hypot(dx, dy);
  return [x + width / 2 + dx * reach, y + (height * 28.25) / 30 - dy * reach];
}

export const degreesOf = ([, input]) => {
  const [dx, dy] = input.split(' ').slice(1).map(Number);
  return (Math.atan2(dx, dy) * 180) / Math.PI;
};

export const inputsOf = async (page) =>
  JSON.parse((await downloadFrom(button(endScreen(page), 'Download'))).text).inputs;
