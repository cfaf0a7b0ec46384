import { test } from '../browser/fixtures.ts';
import { addRenderer } from '../music/bundle.ts';
import { SONGS } from '../music/songs.ts';

test('spectrograms', async ({ page }) => {
  test.slow();
  await page.setContent(
    '<body style="display: grid; grid-template-columns: 1fr 1fr 1fr; gap: 6px; background: #222; color: white">',
  );
  await addRenderer(page);
  for (const entry of Object.entries(SONGS)) {
    const line = await page.evaluate(async ([name, song]) => {
      const { figures, spectra } = await window.music.render(song, 0.9);
      const figure = document.body.appendChild(document.createElement('div'));
      figure.append(name, Object.assign(window.music.spectrogram(spectra), { style: 'width: 100%; height: 150px' }));
      return `${name}: ${Object.entries(figures)
        .map(([key, value]) => `${key} ${value.toFixed(2)}`)
        .join(', ')}`;
    }, entry);
    console.log(line);
  }
  await page.screenshot({ path: 'tour/spectrograms.png', fullPage: true });
});
