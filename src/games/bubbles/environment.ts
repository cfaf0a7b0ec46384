import {
  COUNT,
  COUNT_OR_NONE,
  codes,
  type Environment,
  FLAG,
  NONE,
  type Picture,
  type Spaces,
} from '../../core/environment.ts';
import { QUEUE_LENGTH } from './rules/deal.ts';
import { bubbles } from './rules/game.ts';
import { COLOURS, EMPTY, UNCOLOURED } from './rules/kinds.ts';
import { hasPressure } from './rules/pressure.ts';
import { aimAt } from './rules/reach.ts';
import { type BubblesView, RELOAD_TICKS } from './rules/state.ts';
import { FLATTEST_DEGREES, inputFor } from './rules/tracer.ts';

const KINDS = EMPTY + COLOURS + UNCOLOURED;
/** One for each whole degree, from left to right. */
const SHOTS = Array.from({ length: 2 * FLATTEST_DEGREES + 1 }, (_, step) => inputFor(aimAt(step - FLATTEST_DEGREES)));
const INPUTS = [...SHOTS, 'swap'];

// biome-ignore format: a table
const PALETTE = {
  b: '#3d7bff', g: '#35cf62', o: '#ff9526', r: '#f73b57', p: '#a95cff', y: '#ffe03d', c: '#35e0e8', w: '#e9edfb',
  '@': '#7a3045', '~': '#9fe8ff', '*': '#ff6fae', '#': '#666c8f',
};

function codesOf(letters: string): number[] {
  return Array.from(letters, (letter) => KINDS.indexOf(letter));
}

function aims(
  first: BubblesView,
): Spaces<BubblesView, 'board' | 'shifted' | 'queue' | 'shots_left' | 'row_in' | 'streak'> {
  const { width } = first;
  return {
    fields: {
      board: codes([first.rows.length, width], KINDS.length - 1, NONE),
      shifted: FLAG,
      queue: codes([QUEUE_LENGTH], COLOURS.length),
      shots_left: COUNT,
      row_in: COUNT_OR_NONE,
      streak: COUNT,
    },
    actionCount: INPUTS.length,
    ticksPerStep: RELOAD_TICKS,
    observe(view, arrays, mask): void {
      arrays.board.fill(NONE);
      for (const [row, letters] of view.rows.entries()) arrays.board.set(codesOf(letters), row * width);
      arrays.shifted[0] = Number(view.shifted);
      arrays.queue.set(codesOf(view.queue));
      arrays.shots_left[0] = view.shotsLeft;
      arrays.row_in[0] = view.rowIn ?? NONE;
      arrays.streak[0] = view.streak;
      mask.fill(1, 0, hasPressure(view.mode) ? INPUTS.length : SHOTS.length);
    },
    inputsFor: (_, action) => [INPUTS[action]],
    isBusy: ({ flying, reload }) => flying.length > 0 || reload > 0,
  };
}

function draw({ rows, width, queue }: BubblesView): Picture {
  const wide = (letters: string): string => letters.replace(/[^.]/g, '$&$&').replaceAll(EMPTY, '. ');
  const board = rows.map((letters) => ' '.repeat(width - letters.length) + wide(letters));
  const cannon = ' '.repeat(Math.min(width - 1, 2 * (width - QUEUE_LENGTH))) + wide(queue);
  return { rows: [...board, '', cannon].map((row) => row.padEnd(2 * width)), colours: PALETTE };
}

export const environment: Environment<BubblesView> = { game: bubbles, look: bubbles.observe, spaces: { aims }, draw };
