// Fumen, the code in which players pass boards around.
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { Cell, Kind } from '../rules/pieces.ts';
import { type Position, withoutEmptyTop } from './setup.ts';

const FUMEN_ROWS = 23;
const MOST_PAGES = 5000;
const MOST_CHARACTERS = 100_000;
/** A quiz page names its pieces: `#Q=[held](falling)queue`. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

type Page = ReturnType<typeof decoder.decode>[number];
type Operation = NonNullable<Page['operation']>;

export interface FumenPage extends Position {
  /** What the page's maker wrote, unless that is a list of pieces. */
  comment: string;
}

/** A piece that locked, and the rows that it locked in. */
export interface Move {
  rows: string[];
  kind: Kind;
  cells: Cell[];
}

function decode(text: string): Page[] {
  if (text.length > MOST_CHARACTERS) {
    throw new RecadeError(
      'too-large',
      msg('The code is longer than the limit of {most, number} characters.', { most: MOST_CHARACTERS }),
    );
  }
  // An address may have escaped some of the code's characters.
  const unescaped = text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const code = /[vmd]11[05]@[^&#]*/i.exec(unescaped)?.[0];
  if (!code) throw new RecadeError('damaged', msg('That is not a fumen code. One begins with v115@.'));
  try {
    const pages = decoder.decode(code[0].toLowerCase() + code.slice(1));
    if (pages.length > 0 && /^[\w+/?\s]*$/.test(code.slice(5))) return pages;
  } catch {
    // The library says no more than that the code is unexpected.
  }
  throw new RecadeError('damaged', msg('The fumen code is cut off or damaged. Copy all of it again.'));
}

function rowsOf({ field }: Page): string[] {
  const rows = field.str({ reduced: false, garbage: false, separator: '/' });
  return withoutEmptyTop(rows.replaceAll('_', '.').replaceAll('X', '#').split('/'));
}

/** Without a quiz, a page's queue is the pieces that it and the later pages place. */
export function readFumen(text: string): FumenPage[] {
  const pages = decode(text);
  if (pages.length > MOST_PAGES) {
    throw new RecadeError(
      'too-large',
      msg('The code has more than the limit of {most, number} pages.', { most: MOST_PAGES }),
    );
  }
  const placed = pages.map(({ operation, flags }) => (operation && flags.lock ? operation.type : ''));
  return pages.map((page, index) => {
    const quiz = QUIZ.exec(page.comment);
    const queue = quiz ? quiz[2] + quiz[3] : placed.slice(index, index + 100).join('');
    return { rows: rowsOf(page), queue, hold: (quiz?.[1] || null) as Kind | null, comment: quiz ? '' : page.comment };
  });
}

function tooTall(rows: number): RecadeError {
  const problem = msg('The stack is {rows} rows tall, and a fumen holds only {most}.', { rows, most: FUMEN_ROWS });
  return new RecadeError('too-large', problem);
}

function fieldOf(rows: readonly string[]): InstanceType<typeof Field> {
  const stack = withoutEmptyTop(rows);
  if (stack.length > FUMEN_ROWS) throw tooTall(stack.length);
  return Field.create(stack.join('').replaceAll('.', '_').replace(/[#=]/g, 'X'));
}

export function formatPosition({ rows, queue, hold }: Position): string {
  const comment = queue === '' && !hold ? undefined : `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1, 1000)}`;
  return encoder.encode([{ field: fieldOf(rows), comment }]);
}

function operationOf({ kind, cells }: Move): Operation | undefined {
  const top = Math.max(...cells.map(([, y]) => y)) + 1;
  if (top > FUMEN_ROWS) throw tooTall(top);
  // Fumen places a piece by one of its cells.
  return ROTATIONS.flatMap((rotation) => cells.map(([x, y]) => Mino.from({ type: kind, rotation, x, y })))
    .find((mino) => mino.positions().every(({ x, y }) => cells.some((cell) => cell[0] === x && cell[1] === y)))
    ?.operation();
}

/** A page for each piece, and one for the well that they leave. */
export function formatMoves(moves: readonly Move[], rows: readonly string[]): string {
  if (moves.length >= MOST_PAGES) {
    throw new RecadeError(
      'too-large',
      msg('The run has more pieces than the limit of {most, number} pages.', { most: MOST_PAGES }),
    );
  }
  const pages = moves.map((move) => ({ field: fieldOf(move.rows), operation: operationOf(move) }));
  return encoder.encode([...pages, { field: fieldOf(rows) }]);
}
