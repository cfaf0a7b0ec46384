// Four boards: three bots of the top level, and a player who only keeps moving.
import { TOP_LEVEL } from '../src/core/versus.ts';
import { manifests } from '../src/manifests.ts';
import { emptyFrameRate, frameRate, metricsOf, openGame, withArcade } from './browser.ts';
import { median, report } from './measure.ts';

const [ROUNDS, SECONDS] = [3, 8];
const games = manifests.filter(({ modes }) => modes.some(({ id }) => id === 'versus')).map(({ id }) => id);

function seatAndMove([ids, level]: readonly [string[], number]): void {
  const seats = [null, level, level, level].map((each) => ({
    name: '',
    level: each,
    controller: null,
    team: 0,
    handicap: 100,
  }));
  for (const id of ids)
    localStorage.setItem(`recade.${id}.lineup`, JSON.stringify({ seats, inTeams: false, firstTo: 1 }));
  let presses = 0;
  setInterval(() => {
    const code = presses++ % 2 ? 'ArrowLeft' : 'ArrowRight';
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
  }, 150);
}

await withArcade(async (page) => {
  await page.addInitScript(seatAndMove, [games, TOP_LEVEL] as const);
  const metric = await metricsOf(page);
  for (const game of games) {
    const [rates, busy]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const empty = await emptyFrameRate(page);
      await openGame(page, `#/${game}/versus?play=lineup&seed=bench${round}`);
      await page.getByText('Go!').waitFor();
      const before = await metric('TaskDuration');
      const rate = await frameRate(page, SECONDS);
      rates.push(rate / empty);
      busy.push((100 * empty * ((await metric('TaskDuration')) - before)) / (rate * SECONDS));
    }
    report(`${game}: frame rate with four boards and three bots, against an empty page`, median(rates), '×', {
      atLeast: 0.9,
    });
    report(`${game}: share of a frame that the main thread works`, median(busy), '%');
  }
});
