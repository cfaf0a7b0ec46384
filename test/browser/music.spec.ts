import { addRenderer } from '../music/bundle.ts';
import { SONGS } from '../music/songs.ts';
import { expect, test } from './fixtures.ts';

/** Beat's music with the volume at its top, which is the loudest that any gets. */
const FULL_VOLUME = 0.9;
const LOUDNESS = -16.5;

for (const [name, song] of Object.entries(SONGS)) {
  test(`the song ${name} does not clip, has no gap, is as loud as the others, builds and keeps time`, async ({
    page,
  }) => {
    await addRenderer(page);
    const figures = await page.evaluate(
      async (given) => (await window.music.render(...given)).figures,
      [song, FULL_VOLUME],
    );
    expect(figures.peak).toBeLessThan(1);
    expect(figures.quietest).toBeGreaterThan(LOUDNESS - 14);
    expect(Math.abs(figures.loudness - LOUDNESS)).toBeLessThan(1);
    expect(figures.range).toBeGreaterThan(2);
    expect(figures.onSteps).toBeGreaterThan(0.9);
  });
}
