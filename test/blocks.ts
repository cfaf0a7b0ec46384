import { expect } from 'vitest';
import { blocks } from '../src/games/blocks/rules/game.ts';
import { Recorder } from '../src/runs/run.ts';

export const practice = (mode, queue = '', rows = [], seed = 'test') =>
  Recorder.start(blocks, { mode, queue, rows }, seed);

/** Makes inputs that must all be taken, such as "cw left*3 drop". "sink" is down as far as it goes. */
export function press(run, script) {
  for (const word of script.split(' ')) {
    const [input, times = 1] = word.split('*');
    if (input === 'sink') while (!run.apply('down'));
    else for (let made = 0; made < Number(times); made++) expect(run.apply(input), word).toBeUndefined();
  }
  return run;
}

/** The lock event of a script's last piece. A tick passes after it. */
export function locked(run, script) {
  const events = [];
  run.listener = (event) => events.push(event);
  press(run, script).tick();
  run.listener = undefined;
  return events.findLast(({ type }) => type === 'lock');
}

export const stack = (run) => run.view().rows.filter((row) => row !== '..........');
export const repeated = (row, count) => new Array(count).fill(row);
