import { bubbles } from '../src/games/bubbles/rules/game.ts';
import { Recorder } from '../src/runs/run.ts';

export const levelRun = (level, seed = 'a') => Recorder.start(bubbles, { mode: 'level', level }, seed);

/** Lets time pass until nothing is in the air. */
export function settle(run) {
  do run.tick();
  while (run.playing && (run.view().flying.length > 0 || run.view().reload > 0));
  return run;
}

export function shoot(run, dx = 0, dy = 1) {
  const refusal = run.apply(`fire ${dx} ${dy}`);
  if (refusal) throw new Error(`The shot was refused as ${refusal}.`);
  return settle(run);
}

/** The events of a run from now on. */
export function eventsOf(run) {
  const events = [];
  run.listener = (event) => events.push(event);
  return events;
}

/** Rows without the empty cells and rows at their ends. */
export const trimmed = (rows) =>
  rows
    .map((row) => row.replace(/\.+$/, ''))
    .join('/')
    .replace(/\/+$/, '');

/** One Frozen Bubble level, whose top row is given. */
export const frozenLevel = (top) =>
  [top, ...Array.from({ length: 9 }, (_, row) => (row % 2 ? '- '.repeat(8) : `  ${'- '.repeat(7)}`))].join('\n');
