// What a match adds to the rules: attack, malus, and the new rows that end every round.
import type { Emit } from '../../../core/game.ts';
import { afterArrival, afterAttack, afterEntering, ripeGarbage } from '../../../core/garbage.ts';
import type { Versus } from '../../../core/versus.ts';
import { type Board, cellAt, rowsOf, withRowOnTop } from './grid.ts';
import { EMPTY } from './kinds.ts';
import { isCleared, isPastLine, type Placed } from './landing.ts';
import { VERSUS_COLOURS, VERSUS_LINE, VERSUS_WIDTH } from './level.ts';
import { shotsPerRow } from './pressure.ts';
import type { BubblesEvent, BubblesState } from './state.ts';

/** A plain match of three sends nothing. */
const FREE_BUBBLES = 3;
const EMPTY_BOARD_ATTACK = 7;
const EMPTY_BOARD_ROWS = 2;

const RIPENING_TICKS = 24;
export const MOST_MALUS = 7;
/** The columns that every row has. */
const MALUS_COLUMNS = VERSUS_WIDTH - 1;
const MALUS_PATTERN = new RegExp(`^([0-${MALUS_COLUMNS - 1}][${VERSUS_COLOURS}])+$`);

type Listener = Emit<BubblesEvent> | undefined;

export function attackOf(removed: number, emptied: boolean): number {
  return Math.max(0, removed - FREE_BUBBLES) + (emptied ? EMPTY_BOARD_ATTACK : 0);
}

function pushRow(state: BubblesState, emit: Listener): void {
  const random = state.rowRandom.clone();
  state.board = withRowOnTop(state.board, () => random.pick(VERSUS_COLOURS));
  state.rowRandom = random;
  emit?.({ type: 'row' });
}

/** The cell under a column's lowest bubble, unless that is past the line. */
function cellUnder({ grid, kinds }: Board, column: number): number | undefined {
  const cellIn = (row: number): number => cellAt(grid.width, row, column, grid.shifted);
  let row = VERSUS_LINE;
  while (row > 0 && kinds[cellIn(row - 1)] === EMPTY) row--;
  return row < VERSUS_LINE ? cellIn(row) : undefined;
}

function cellForMalus(board: Board, drawn: number): number | undefined {
  for (let step = 0; step < MALUS_COLUMNS; step++) {
    const cell = cellUnder(board, (drawn + step) % MALUS_COLUMNS);
    if (cell !== undefined) return cell;
  }
  return undefined;
}

/** The ripe malus as column and colour, oldest first. What is left of an attack is the end of its pattern. */
function ripeMalus({ ledger, ticks }: BubblesState): [column: number, colour: string][] {
  const ripe = ripeGarbage(ledger, ticks, Number.POSITIVE_INFINITY);
  const pairs = ripe.flatMap(({ amount, pattern }) => pattern.slice(-2 * amount).match(/../g) ?? []);
  return pairs.slice(0, MOST_MALUS).map(([column, colour]) => [Number(column), colour]);
}

function hangMalus(state: BubblesState, emit: Listener): void {
  const bubbles: Placed[] = [];
  for (const [column, kind] of ripeMalus(state)) {
    const cell = cellForMalus(state.board, column);
    if (cell === undefined) break;
    state.board.kinds[cell] = kind;
    bubbles.push({ cell, kind });
  }
  if (bubbles.length === 0) return;
  state.ledger = afterEntering(state.ledger, bubbles.length);
  emit?.({ type: 'malus', bubbles });
}

/** After a landing: its attack is made, and new rows and malus come. Malus is last, so that it never loses the game. */
export function exchangeGarbage(state: BubblesState, removed: number, emit: Listener): void {
  if (isPastLine(state.board, VERSUS_LINE)) return;
  const emptied = isCleared(state.board);
  state.ledger = afterAttack(state.ledger, attackOf(removed, emptied));
  for (let row = 0; emptied && row < EMPTY_BOARD_ROWS; row++) pushRow(state, emit);
  if (state.fired - state.firedAtLastRow >= shotsPerRow(state.ticks)) {
    state.firedAtLastRow = state.fired;
    pushRow(state, emit);
  }
  if (!isPastLine(state.board, VERSUS_LINE)) hangMalus(state, emit);
}

export interface BubblesBoard {
  rows: string[];
  shifted: boolean;
}

export const versus: Versus<BubblesState, BubblesBoard> = {
  ticksPerPiece: 40,
  piecesPlayed: (state) => state.fired,
  ledger: (state) => state.ledger,
  drawPattern: (amount, random) =>
    Array.from({ length: amount }, () => random.below(MALUS_COLUMNS) + random.pick(VERSUS_COLOURS)).join(''),
  receive(state, garbage): boolean {
    if (garbage.pattern.length !== 2 * garbage.amount || !MALUS_PATTERN.test(garbage.pattern)) return false;
    state.ledger = afterArrival(state.ledger, garbage, state.ticks + RIPENING_TICKS);
    return true;
  },
  board: ({ board }) => ({ rows: rowsOf(board), shifted: board.grid.shifted }),
};
