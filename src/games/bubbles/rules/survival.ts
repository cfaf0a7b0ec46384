// What Survival adds to the rules: streaks, and the pressure that pushes new rows in.
import type { Emit } from '../../../core/game.ts';
import { type Board, rowLength, withRowOnTop } from './grid.ts';
import { EMPTY } from './kinds.ts';
import { isPastLine, type Landing } from './landing.ts';
import { USUAL_LINE } from './level.ts';
import { pressureLimit } from './pressure.ts';
import type { BubblesEvent, BubblesState } from './state.ts';
import { drawSurvivalRow } from './survival-rows.ts';

export const LONGEST_STREAK = 5;
const POINTS_PER_BURST = 10;
const POINTS_PER_DROP = 20;
const DROPS_PER_RELIEF = 2;
const LEAST_BUBBLES = 24;

type Removal = Pick<Landing, 'removed' | 'fallen'>;

/** What a shot removes that finds no cell. */
export const NOTHING: Removal = { removed: 0, fallen: [] };

/** What a shot is worth, and the streak and the pressure after it. */
export interface Tally {
  points: number;
  streak: number;
  pressure: number;
  /** The pressure that its dropped bubbles took off. */
  relief: number;
  isRowDue: boolean;
}

export function pointsFor({ removed, fallen }: Removal, streak: number): number {
  return (POINTS_PER_BURST * (removed - fallen.length) + POINTS_PER_DROP * fallen.length) * streak;
}

/** `shots` counts this one too. */
export function tallyOf(before: Pick<Tally, 'streak' | 'pressure'>, landing: Removal, shots: number): Tally {
  const streak = landing.removed > 0 ? Math.min(LONGEST_STREAK, before.streak + 1) : 0;
  const points = pointsFor(landing, streak);
  const relief = Math.min(before.pressure + 1, Math.floor(landing.fallen.length / DROPS_PER_RELIEF));
  const pressure = before.pressure + 1 - relief;
  const limit = pressureLimit(shots);
  const isRowDue = pressure >= limit;
  return { points, streak, pressure: isRowDue ? pressure - limit : pressure, relief, isRowDue };
}

/** A board that is nearly clear is filled up, but never past the line: a good shot must not lose the game. */
function needsRefill(board: Board): boolean {
  let bubbles = 0;
  for (const kind of board.kinds) if (kind !== EMPTY) bubbles++;
  return bubbles < LEAST_BUBBLES && !isPastLine(board, USUAL_LINE - 1);
}

function pushRow(state: BubblesState, emit?: Emit<BubblesEvent>): void {
  const random = state.rowRandom.clone();
  const { width, shifted } = state.board.grid;
  const row = drawSurvivalRow(random, rowLength(width, 0, !shifted), ++state.newRows);
  state.board = withRowOnTop(state.board, (column) => row[column]);
  state.rowRandom = random;
  emit?.({ type: 'row' });
}

/** After a shot has landed or fallen: it scores, and new rows come. */
export function tallyShot(state: BubblesState, landing: Removal, emit?: Emit<BubblesEvent>): void {
  const { points, streak, pressure, relief, isRowDue } = tallyOf(state, landing, state.fired);
  state.score += points;
  state.streak = streak;
  state.pressure = pressure;
  emit?.({ type: 'tally', points, streak, relief });
  if (isRowDue && !isPastLine(state.board, USUAL_LINE)) pushRow(state, emit);
  while (needsRefill(state.board)) pushRow(state, emit);
}
