// What both sides of the protocol keep track of, and how its messages spell that.
import { RecadeError } from '../../../../core/errors.ts';
import { type Kind, type Piece, SHAPES } from '../../rules/pieces.ts';
import { isDifficult } from '../../rules/scoring.ts';
import { fits, isFull, isGrounded, type Well, withLocked } from '../../rules/well.ts';
import type { Choice } from '../choices.ts';
import { type Hand, handAfter } from '../hand.ts';
import { type Move, ORIENTATIONS, type Start } from './messages.ts';

export interface Position {
  well: Well;
  hand: Hand;
  combo: number;
  backToBack: boolean;
}

/** Which of a shape's cells the protocol takes for its centre. It is the same one in every rotation. */
const CENTRES: Record<Kind, number> = { I: 1, O: 2, T: 2, S: 3, Z: 2, J: 2, L: 2 };

export function pieceAt({ type, orientation, x, y }: Move['location']): Piece {
  const rotation = ORIENTATIONS.indexOf(orientation);
  const [centreX, centreY] = SHAPES[type][rotation][CENTRES[type]];
  return { kind: type, rotation, x: x - centreX, y: y - centreY };
}

export function moveOf({ piece: { kind, rotation, x, y }, spin }: Choice): Move {
  const [centreX, centreY] = SHAPES[kind][rotation][CENTRES[kind]];
  return { location: { type: kind, orientation: ORIENTATIONS[rotation], x: x + centreX, y: y + centreY }, spin };
}

export function refusal({ location: { type, orientation, x, y } }: Move, cause: string): RecadeError {
  return new RecadeError('bad-argument', `The ${type} facing ${orientation} at (${x}, ${y}) ${cause}.`);
}

/** The kind of piece says whether it takes a hold. Throws if the piece is not at hand, or cannot rest there. */
export function choiceOf({ well, hand: { pieces, held } }: Position, move: Move): Choice {
  const piece = pieceAt(move.location);
  const hold = piece.kind !== pieces[0];
  if (pieces === '' || (hold && piece.kind !== (held ?? pieces[1])))
    throw refusal(move, 'is neither the falling piece nor the one that a hold brings');
  if (!fits(well, piece)) throw refusal(move, 'overlaps the stack or lies outside the well');
  if (!isGrounded(well, piece)) throw refusal(move, 'hangs in the air');
  return { hold, piece, spin: move.spin };
}

export function afterChoice(position: Position, choice: Choice): Position {
  const { well, cleared } = withLocked(position.well, choice.piece);
  const rows = cleared.length;
  return {
    well,
    hand: handAfter(position.hand, choice),
    combo: rows > 0 ? position.combo + 1 : 0,
    backToBack: rows > 0 ? isDifficult(rows, choice.spin) : position.backToBack,
  };
}

export function positionAt({ board, queue, hold, combo, back_to_back }: Start): Position {
  const well = board.map((cells) => cells.map((cell) => (cell === null ? '.' : '#')).join(''));
  const full = well.findIndex(isFull);
  if (full >= 0)
    throw new RecadeError('bad-argument', `start.board[${full}] is full, and a full row would have vanished.`);
  return { well, hand: { pieces: queue.join(''), held: hold }, combo, backToBack: back_to_back };
}

export function startAt({ well, hand, combo, backToBack }: Position): Start {
  return {
    type: 'start',
    hold: hand.held,
    queue: [...hand.pieces] as Kind[],
    combo,
    back_to_back: backToBack,
    board: well.map((row) => [...row.replaceAll('#', 'G')].map((cell) => (cell === '.' ? null : cell))),
  };
}
