import { runFrames } from './fixtures.ts';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  down: 'ArrowDown',
  cw: 'x',
  ccw: 'z',
  flip: 'a',
  hold: 'c',
  drop: 'Space',
  undo: 'u',
};

/** Presses real keys in a held game. One that ends in "!" is held until the piece can go no further. */
export async function type(page, script) {
  for (const word of script.split(' ')) {
    const key = KEYS[word.replace('!', '')];
    await page.keyboard.down(key);
    if (word.endsWith('!')) await runFrames(page, word === 'down!' ? 11 : 4, 10);
    await page.keyboard.up(key);
    if (word === 'drop') await runFrames(page, 1, 10);
  }
}

/** Five O pieces that clear two rows: without a fault, and with four. */
export const CLEAN_ROWS = 'left! drop left left drop drop right right drop right! drop';
export const FAULTY_ROWS = 'left left left left drop left! right right drop drop right right drop right! drop';
