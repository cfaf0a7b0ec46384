// Dellacherie's player on the research protocol, written to be read and not to be fast.
// The tuned path must make exactly its choices, and is timed against it.

const WIDTH = 10;

// Every distinct rotation of every piece, drawn top row first.
const DRAWINGS = {
  I: ['####', '#/#/#/#'],
  O: ['##/##'],
  T: ['.#./###', '#./##/#.', '###/.#.', '.#/##/.#'],
  S: ['.##/##.', '#./##/.#'],
  Z: ['##./.##', '.#/##/#.'],
  J: ['#../###', '##/#./#.', '###/..#', '.#/.#/##'],
  L: ['..#/###', '#./#./##', '###/#..', '##/.#/.#'],
};

interface Shape {
  cells: number[][];
  width: number;
  height: number;
}

/** Rows of 0 and 1, bottom row first. */
type Board = number[][];

interface Outcome {
  board: Board;
  lines: number;
  landingHeight: number;
  erodedCells: number;
}

// A shape lists its cells as [x, y], with y = 0 on its bottom row.
function parseShape(drawing: string): Shape {
  const rows = drawing.split('/').reverse();
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])));
  return { cells, width: rows[0].length, height: rows.length };
}

const PIECES = Object.values(DRAWINGS).map((rotations) => rotations.map(parseShape));

const emptyRow = (): number[] => new Array(WIDTH).fill(0);

// The walls and the floor count as filled; everything above the top row counts as empty.
function cellAt(board: Board, x: number, y: number): number {
  if (x < 0 || x >= WIDTH || y < 0) return 1;
  return y < board.length ? board[y][x] : 0;
}

// Drops a shape at a column. Returns the outcome, or null when the move ends the game.
function drop(board: Board, shape: Shape, column: number): Outcome | null {
  const fitsAt = (row: number) => shape.cells.every(([x, y]) => !cellAt(board, column + x, row + y));
  let bottom = board.length;
  while (fitsAt(bottom - 1)) bottom--;
  if (bottom + shape.height > board.length) return null;

  const placed = board.map((row) => row.slice());
  for (const [x, y] of shape.cells) placed[bottom + y][column + x] = 1;

  const isFull = (row: number[]) => row.every((cell) => cell === 1);
  const ownCellsCleared = shape.cells.filter(([, y]) => isFull(placed[bottom + y])).length;
  const remaining = placed.filter((row) => !isFull(row));
  const lines = board.length - remaining.length;
  while (remaining.length < board.length) remaining.push(emptyRow());

  return {
    board: remaining,
    lines,
    landingHeight: bottom + (shape.height - 1) / 2,
    erodedCells: lines * ownCellsCleared,
  };
}

// Filled/empty changes along each row, from wall to wall.
function rowTransitions(board: Board): number {
  let count = 0;
  for (let y = 0; y < board.length; y++)
    for (let x = 0; x <= WIDTH; x++) if (cellAt(board, x - 1, y) !== cellAt(board, x, y)) count++;
  return count;
}

// Filled/empty changes up each column, from the floor to the open air.
function columnTransitions(board: Board): number {
  let count = 0;
  for (let x = 0; x < WIDTH; x++)
    for (let y = 0; y <= board.length; y++) if (cellAt(board, x, y - 1) !== cellAt(board, x, y)) count++;
  return count;
}

// Empty cells with a filled cell somewhere above them.
function holes(board: Board): number {
  let count = 0;
  for (let x = 0; x < WIDTH; x++) {
    let covered = false;
    for (let y = board.length - 1; y >= 0; y--) {
      if (board[y][x]) covered = true;
      else if (covered) count++;
    }
  }
  return count;
}

// Each empty cell with both side neighbours filled counts itself plus the unbroken
// run of empty cells below it, so a well three deep costs 3 + 2 + 1.
function cumulativeWells(board: Board): number {
  let total = 0;
  for (let x = 0; x < WIDTH; x++) {
    let depth = 0;
    for (let y = 0; y < board.length; y++) {
      depth = board[y][x] ? 0 : depth + 1;
      if (cellAt(board, x - 1, y) && cellAt(board, x + 1, y)) total += depth;
    }
  }
  return total;
}

function rate({ board, landingHeight, erodedCells }: Outcome): number {
  return (
    -landingHeight +
    erodedCells -
    rowTransitions(board) -
    columnTransitions(board) -
    4 * holes(board) -
    cumulativeWells(board)
  );
}

// The best-rated outcome (the first one on a tie), or null when every move ends the game.
function bestOutcome(board: Board, piece: Shape[]): Outcome | null {
  let best: Outcome | null = null;
  let bestRating = -Infinity;
  for (const shape of piece) {
    for (let column = 0; column + shape.width <= WIDTH; column++) {
      const outcome = drop(board, shape, column);
      if (outcome === null) continue;
      const rating = rate(outcome);
      if (rating > bestRating) [best, bestRating] = [outcome, rating];
    }
  }
  return best;
}

// Plays one game. `pieces` includes the last piece, the one that did not fit.
export function playGame(height: number, nextPiece: () => number): { lines: number; pieces: number } {
  let board = Array.from({ length: height }, emptyRow);
  let lines = 0;
  for (let pieces = 1; ; pieces++) {
    const outcome = bestOutcome(board, PIECES[nextPiece()]);
    if (outcome === null) return { lines, pieces };
    board = outcome.board;
    lines += outcome.lines;
  }
}
