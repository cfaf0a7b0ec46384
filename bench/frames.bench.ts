// Busy play is the coach's at double speed, with sound and saving, through endings and on into the next run.
import {
  busiestModes,
  emptyFrameRate,
  frameRate,
  metricsOf,
  openGame,
  startCoach,
  withArcade,
  withSeed,
} from './browser.ts';
import { flag, median, report } from './measure.ts';

const [ROUNDS, SECONDS] = [3, 6];

/** Modes with a scene of their own. `--games=voyage,survival` names them too. */
const furtherModes = [
  { game: 'voyage', address: '#/zap/voyage' },
  { game: 'survival', address: '#/bubbles/survival' },
].filter(({ game }) => flag('games')?.split(',').includes(game) ?? true);

function playOnAndOn(): void {
  localStorage.setItem('recade.auto-speed', '2');
  let code = '';
  setInterval(() => {
    code = document.querySelector('.overlay') ? 'KeyR' : code === 'KeyR' ? 'KeyG' : '';
    if (code) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
  }, 100);
}

await withArcade(async (page) => {
  await page.addInitScript(playOnAndOn);
  const metric = await metricsOf(page);
  for (const { game, address } of [...busiestModes, ...furtherModes]) {
    const [rates, busy]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const empty = await emptyFrameRate(page);
      await openGame(page, withSeed(address, `bench${round}`));
      await startCoach(page);
      const before = await metric('TaskDuration');
      const rate = await frameRate(page, SECONDS);
      rates.push(rate / empty);
      busy.push((100 * empty * ((await metric('TaskDuration')) - before)) / (rate * SECONDS));
    }
    report(`${game}: frame rate in busy play, against an empty page`, median(rates), '×', { atLeast: 0.9 });
    report(`${game}: share of a frame that the main thread works`, median(busy), '%');
  }
});
