// The big screen in each round of Party, with a room of players whose clients share the machine with it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { party } from '../src/rooms/plans.ts';
import { emptyFrameRate, frameRate, metricsOf, openGame, withArcade } from './browser.ts';
import { flag, report } from './measure.ts';
import { openCrowd, ROOM_SIZE } from './rooms-crowd.ts';

const SECONDS = 8;
const game = flag('game');

if (game) {
  await withArcade(async (page) => {
    const base = (await page.goto(''))?.url() ?? '';
    const [metric, empty] = [await metricsOf(page), await emptyFrameRate(page)];
    const [round] = party().filter((each) => each.game === game);
    const { code, started } = await openCrowd(base, round);
    await openGame(page, `#/room/${code}/screen`);
    await started;
    await sleep(2000);
    const before = await metric('TaskDuration');
    const rate = await frameRate(page, SECONDS);
    const busy = (100 * empty * ((await metric('TaskDuration')) - before)) / (rate * SECONDS);
    report(`${game}: frame rate with ${ROOM_SIZE} players, against an empty page`, rate / empty, '×', { atLeast: 0.9 });
    report(`${game}: share of a frame that the main thread works`, busy, '%');
  });
  process.exit();
}
// The clients of one round must be gone before the next is measured.
for (const round of party()) await once(fork(import.meta.filename, [`--game=${round.game}`]), 'exit');
