import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { formatReplay } from '../src/formats/replay.ts';
import { advise, newRun, verify } from '../src/index.ts';
import { report, timeInTurns } from './measure.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
/** A piece a second, as a quick player would place them. */
const TICKS_PER_PIECE = 59;

const run = newRun('blocks', { mode: 'classic' }, 'bench');

function replayAfter(minutes: number): string {
  while (run.status().ticks < minutes * MINUTE) {
    if (run.status().outcome !== 'playing') throw new Error('The run ended too early to measure.');
    for (const input of advise(run.view()).inputs) run.apply(input);
    run.tick(TICKS_PER_PIECE);
  }
  return formatReplay(run.replay());
}

function check(text: string): void {
  if (!verify(text).valid) throw new Error('The replay does not verify.');
}

const [short, long] = [replayAfter(10), replayAfter(100)];
const [shortMs, longMs] = timeInTurns([() => check(short), () => check(long)], 15);
report('Verifying 100 minutes of Blocks Classic, against real time', (100 * 60_000) / longMs, '×', { atLeast: 2000 });
report('100 minutes against 10 minutes', longMs / shortMs, '×', { atMost: 12 });
