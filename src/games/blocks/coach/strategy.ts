import type { BlocksView } from '../rules/view.ts';
import { stackHeight, wellFrom } from '../rules/well.ts';
import type { Strategy } from './search.ts';
import classic from './weights/classic.json' with { type: 'json' };
import clearing from './weights/clearing.json' with { type: 'json' };
import modern from './weights/modern.json' with { type: 'json' };

// Classic's pieces are independent, so the I that a tall stack waits for may be forty pieces away.
const SAFE_HEIGHT = { classic: 12, modern: 14 };

/** Whether to clear rows as they come: always in a sprint, and elsewhere to get a high stack down. */
export function isRacing({ mode, rows }: BlocksView): boolean {
  return mode === 'sprint' || stackHeight(wellFrom(rows)) > SAFE_HEIGHT[mode === 'classic' ? mode : 'modern'];
}

export function strategyFor(view: BlocksView): Strategy {
  const racing = isRacing(view);
  if (view.mode === 'classic') return { weights: racing ? clearing : classic, racing, width: 10, depth: 3 };
  return { weights: racing ? clearing : modern, racing, width: 16, depth: 6 };
}
