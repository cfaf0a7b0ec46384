import { totalOf } from '../../../core/garbage.ts';
import { MOST_RISING, solidRowsDue } from '../rules/versus.ts';
import type { BlocksView } from '../rules/view.ts';
import { SOLID_ROW } from '../rules/well.ts';

/** The rows that a match has put under a stack, or is about to. Outside a match there are none. */
export interface Threat {
  solid: number;
  /** Solid rows that rise at the next lock, whatever it clears. */
  solidRising: number;
  /** Garbage rows, and how many of them would rise at a lock that clears nothing. */
  waiting: number;
  rising: number;
}

export function threatIn({ mode, rows, ticks, incoming }: BlocksView): Threat {
  if (mode !== 'versus') return { solid: 0, solidRising: 0, waiting: 0, rising: 0 };
  const solid = rows.filter((row) => row === SOLID_ROW).length;
  return {
    solid,
    solidRising: solidRowsDue(ticks) - solid,
    waiting: totalOf(incoming),
    rising: Math.min(totalOf(incoming.filter(({ ripeIn }) => ripeIn === 0)), MOST_RISING),
  };
}
