import { totalOf } from '../../../core/garbage.ts';
import { TERMS } from '../rules/config.ts';
import type { BlocksView } from '../rules/view.ts';
import { stackHeight, wellFrom } from '../rules/well.ts';
import type { Strategy } from './search.ts';
import classic from './weights/classic.json' with { type: 'json' };
import clearing from './weights/clearing.json' with { type: 'json' };
import modern from './weights/modern.json' with { type: 'json' };
import versus from './weights/versus.json' with { type: 'json' };

// Classic's pieces are independent, so the I that a tall stack waits for may be forty pieces away.
const SAFE_HEIGHT = { classic: 12, modern: 14 };

const DIGGING = { row: -900, lid: -120, lack: -60, fading: 0.7 };

// Spread it last: the search reads an object that begins with a spread more slowly.
export const UNHINDERED = { holds: true, tucks: true, fall: 0 };

/**
 * Whether to clear rows as they come: always against the clock, and elsewhere to get a high stack down.
 * Never in a match, where attack is also the defence.
 */
export function isRacing(view: BlocksView): boolean {
  const { mode, rows } = view;
  if (mode === 'versus') return false;
  if (TERMS[mode].timed || aimsAtGarbage(view)) return true;
  return stackHeight(wellFrom(rows)) > SAFE_HEIGHT[mode === 'classic' ? mode : 'modern'];
}

export function aimsAtGarbage({ mode, practice }: BlocksView): boolean {
  return mode === 'dig' || practice?.lesson?.aim === 'dig';
}

/** Whether, in a match, the stack and the garbage that waits are so high that getting down comes first. */
export function isDigging({ mode, rows, incoming }: BlocksView, safeHeight = SAFE_HEIGHT.modern): boolean {
  return mode === 'versus' && stackHeight(wellFrom(rows)) + totalOf(incoming) > safeHeight;
}

export function strategyFor(view: BlocksView): Strategy {
  const racing = isRacing(view);
  if (aimsAtGarbage(view)) return { weights: clearing, digging: DIGGING, racing, width: 24, depth: 6, ...UNHINDERED };
  if (view.mode === 'versus')
    return { weights: isDigging(view) ? clearing : versus, racing, width: 80, depth: 6, ...UNHINDERED };
  if (view.mode === 'classic')
    return { weights: racing ? clearing : classic, racing, width: 10, depth: 3, ...UNHINDERED };
  return { weights: racing ? clearing : modern, racing, width: 16, depth: 6, ...UNHINDERED };
}
