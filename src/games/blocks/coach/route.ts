import type { Turn } from '../rules/kicks.ts';
import { cellsOf, moved, type Piece } from '../rules/pieces.ts';
import { type Spin, spinOf } from '../rules/scoring.ts';
import type { Input } from '../rules/state.ts';
import { fits, landed, turned, type Well, WIDTH } from '../rules/well.ts';

/** A piece on its way, with the offset of its last movement if that was a turn. */
export interface Step {
  piece: Piece;
  kick: number | null;
  inputs: Input[];
}

export interface Destination {
  piece: Piece;
  spin: Spin;
}

/** `sink` is `down` for as long as the piece can fall. */
type Move = 'left' | 'right' | 'down' | 'sink' | Turn;

function take(well: Well, { piece, inputs }: Step, move: Move): Step | undefined {
  if (move === 'cw' || move === 'ccw' || move === 'flip') {
    const result = turned(well, piece, move);
    return result && { piece: result.piece, kick: result.kick, inputs: [...inputs, move] };
  }
  if (move === 'sink') {
    const rest = landed(well, piece);
    if (rest.y === piece.y) return undefined;
    return { piece: rest, kick: null, inputs: [...inputs, ...new Array<Input>(piece.y - rest.y).fill('down')] };
  }
  const next = move === 'down' ? moved(piece, 0, -1) : moved(piece, move === 'left' ? -1 : 1, 0);
  return fits(well, next) ? { piece: next, kick: null, inputs: [...inputs, move] } : undefined;
}

function footprint(piece: Piece): number[] {
  return cellsOf(piece)
    .map(([x, y]) => y * WIDTH + x)
    .sort((one, other) => one - other);
}

function leftEdge(piece: Piece): number {
  return Math.min(...cellsOf(piece).map(([x]) => x));
}

/** Whether a drop from here ends at the destination. */
function arrives(well: Well, { piece, kick }: Step, destination: Destination): boolean {
  const rest = landed(well, piece);
  const wanted = footprint(destination.piece);
  if (footprint(rest).some((cell, at) => cell !== wanted[at])) return false;
  return destination.spin === 'none' || (rest.y === piece.y && spinOf(well, piece, kick) === destination.spin);
}

/** Turn, shift, drop: the way to nearly every placement, and much quicker to find than by searching. */
function directRoute(well: Well, start: Step, destination: Destination, modern: boolean): Step | undefined {
  const openings: Turn[][] = [[], ['cw'], ['ccw'], modern ? ['flip'] : ['cw', 'cw']];
  for (const turns of openings) {
    let step: Step | undefined = start;
    for (const turn of turns) step &&= take(well, step, turn);
    const distance = step ? leftEdge(destination.piece) - leftEdge(step.piece) : 0;
    for (let made = 0; made < Math.abs(distance); made++) step &&= take(well, step, distance < 0 ? 'left' : 'right');
    if (step && arrives(well, step, destination)) return step;
  }
  return undefined;
}

function searchedRoute(well: Well, start: Step, destination: Destination, moves: Move[]): Step | undefined {
  const seen = new Set<string>();
  const steps = [start];
  for (const step of steps) {
    if (arrives(well, step, destination)) return step;
    for (const move of moves) {
      const next = take(well, step, move);
      if (!next) continue;
      const { rotation, x, y } = next.piece;
      const key = `${rotation} ${x} ${y} ${spinOf(well, next.piece, next.kick)}`;
      if (!seen.has(key)) steps.push(next);
      seen.add(key);
    }
  }
  return undefined;
}

/** The inputs that take a piece to a placement and drop it there, by the real rules and with few key presses. */
export function routeTo(well: Well, start: Step, destination: Destination, modern: boolean): Input[] | undefined {
  const moves: Move[] = ['cw', 'ccw', ...(modern ? ['flip' as const] : []), 'left', 'right', 'sink'];
  const last =
    directRoute(well, start, destination, modern) ??
    searchedRoute(well, start, destination, moves) ??
    // Stopping in mid-air is hard for people to copy, so it is the last resort.
    searchedRoute(well, start, destination, [...moves, 'down']);
  return last && [...last.inputs, 'drop'];
}
