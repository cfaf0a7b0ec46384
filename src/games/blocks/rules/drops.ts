import type { Turn } from './kicks.ts';
import { type Kind, lowestRow, moved, type Piece } from './pieces.ts';
import type { Input } from './state.ts';
import { fits, landed, stackHeight, turned, type Well } from './well.ts';

/** A place that is reached by turning, shifting and dropping, in that order. */
export interface Drop {
  landing: Piece;
  turns: readonly Turn[];
  /** Columns to the right. */
  shift: number;
}

const TURNS: readonly (readonly Turn[])[] = [[], ['cw'], ['cw', 'cw'], ['ccw']];

/** Any more would give the same cells again. */
const ROTATIONS: Record<Kind, number> = { I: 2, O: 1, T: 4, S: 2, Z: 2, J: 4, L: 4 };

export function dropsOf(well: Well, start: Piece): Drop[] {
  const height = stackHeight(well);
  const drops: Drop[] = [];
  for (const turns of TURNS.slice(0, ROTATIONS[start.kind])) {
    let piece = fits(well, start) ? start : undefined;
    for (const turn of turns) piece &&= turned(well, piece, turn)?.piece;
    if (!piece) continue;
    const openAir = Math.max(0, lowestRow(piece) - height);
    let shift = 0;
    while (fits(well, piece, shift - 1)) shift--;
    for (; fits(well, piece, shift); shift++)
      drops.push({ landing: landed(well, moved(piece, shift, -openAir)), turns, shift });
  }
  return drops;
}

export function inputsOf({ turns, shift }: Drop): Input[] {
  return [...turns, ...new Array<Input>(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right'), 'drop'];
}
