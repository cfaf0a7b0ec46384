import type { Message } from '../../../core/message.ts';
import { completeLevel, type Level } from '../rules/level.ts';

export interface BuiltIn {
  /** Links name the level by it, so it never changes. */
  id: string;
  name: Message;
  level: Level;
}

export interface Puzzle extends BuiltIn {
  seed: string;
  /** The shots of the solver's solution to this deal. */
  par: number;
}

type Terms = Partial<Level> & Pick<Puzzle, 'seed' | 'par'>;

/** In a picture, cells stand apart and odd rows are indented, as on the board. */
function builtIn(id: string, name: Message, picture: readonly string[], settings: Partial<Level>): BuiltIn {
  const rows = picture.map((row) => row.replaceAll(' ', ''));
  const level = completeLevel({ rows, width: rows[0].length, ...settings });
  return { id, name, level };
}

export function puzzle(id: string, name: Message, terms: Terms, picture: readonly string[]): Puzzle {
  const { seed, par, ...settings } = terms;
  return { ...builtIn(id, name, picture, settings), seed, par };
}

export function freeLevel(id: string, name: Message, picture: readonly string[]): BuiltIn {
  return builtIn(id, name, picture, { deal: 'any' });
}

/** The most shots that earn two stars, and three. The solver knows the whole deal, so par itself is not asked for. */
export function starLimits(par: number): { two: number; three: number } {
  return { two: Math.ceil(par * 1.75) + 4, three: Math.ceil(par * 1.25) + 1 };
}

export function starsFor(shots: number, par: number): number {
  const { two, three } = starLimits(par);
  return shots <= three ? 3 : shots <= two ? 2 : 1;
}
