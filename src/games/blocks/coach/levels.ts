import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { seatBias } from '../../../core/seat-bias.ts';
import type { BlocksView } from '../rules/view.ts';
import type { Weights } from './appraise.ts';
import type { Strategy } from './search.ts';
import { isDigging, strategyFor } from './strategy.ts';
import clearing from './weights/clearing.json' with { type: 'json' };

export interface Skill {
  ticksPerPiece: number;
  /** The best clear that it plays for. A player of singles takes each row as it comes. */
  builds: 'singles' | 'quads' | 'spins';
  /** How much it minds holes and a ragged stack, from 0 to 1. Without care, a piece goes wherever it lies lowest. */
  care: number;
  holds: boolean;
  /** Whether it moves or spins a piece under an overhang. */
  tucks: boolean;
  depth: number;
  width: number;
}

/** From level 1 up. */
export const SKILLS: readonly Skill[] = [
  { ticksPerPiece: 150, builds: 'singles', care: 0.01, holds: false, tucks: false, depth: 1, width: 1 },
  { ticksPerPiece: 120, builds: 'singles', care: 0.08, holds: false, tucks: false, depth: 1, width: 1 },
  { ticksPerPiece: 96, builds: 'singles', care: 1, holds: false, tucks: false, depth: 1, width: 1 },
  { ticksPerPiece: 76, builds: 'quads', care: 1, holds: false, tucks: true, depth: 2, width: 3 },
  { ticksPerPiece: 60, builds: 'quads', care: 1, holds: true, tucks: true, depth: 2, width: 3 },
  { ticksPerPiece: 48, builds: 'quads', care: 1, holds: true, tucks: true, depth: 3, width: 3 },
  { ticksPerPiece: 39, builds: 'spins', care: 1, holds: true, tucks: true, depth: 3, width: 4 },
  { ticksPerPiece: 31, builds: 'spins', care: 1, holds: true, tucks: true, depth: 4, width: 6 },
  { ticksPerPiece: 25, builds: 'spins', care: 1, holds: true, tucks: true, depth: 5, width: 10 },
  { ticksPerPiece: 20, builds: 'spins', care: 1, holds: true, tucks: true, depth: 6, width: 80 },
];

const TIDINESS = ['holes', 'holeRows', 'cover', 'rowTransitions', 'wells', 'steps', 'stepsSquared', 'seats'] as const;
const WITHOUT_SPINS = { slotForNone: 0, slotForOne: 0, slotForTwo: 0, plainT: 0, heldT: 0 };
/** In points: less than one more step in the skyline costs. */
const CLOSE_CALL = 12;
/** Careful bots meet few close calls, so they place their first pieces more freely. The top level gives nothing away. */
const OPENING = { pieces: 14, closeCall: 100 };

/** In a match a bot digs above this height, and a row later for each piece that it plans. */
const SAFE_HEIGHT = 8;

function weightsFor(best: Weights, { builds, care }: Skill): Weights {
  const weights = builds === 'singles' ? { ...clearing } : { ...best, ...(builds === 'quads' && WITHOUT_SPINS) };
  for (const name of TIDINESS) weights[name] *= care;
  return weights;
}

/** The mode's best strategy, cut down to a skill. */
export function strategyAt(view: BlocksView, skill: Skill): Strategy {
  const best = strategyFor(view);
  const { ticksPerPiece, care, holds, tucks, depth, width } = skill;
  const opensFreely = care === 1 && skill !== SKILLS.at(-1) && view.pieces < OPENING.pieces;
  const closeCall = opensFreely ? OPENING.closeCall : CLOSE_CALL;
  return {
    weights: weightsFor(isDigging(view, SAFE_HEIGHT + depth) ? clearing : best.weights, skill),
    racing: best.racing || skill.builds === 'singles',
    depth: Math.min(depth, best.depth),
    width: Math.min(width, best.width),
    holds,
    tucks,
    fall: Math.floor((1000 * ticksPerPiece) / TICKS_PER_SECOND / view.millisecondsPerRow),
    liking: ({ piece }) => closeCall * seatBias(view, `${view.pieces} ${piece.kind} ${piece.rotation} ${piece.x}`),
  };
}
