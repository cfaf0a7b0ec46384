import { formatTicks, grouped } from '../../../core/words.ts';
import type { Cabinet, Measure } from '../../../stage/cabinet.ts';

const score: Measure = { label: 'Score', best: 'highest', format: grouped };
const time: Measure = { label: 'Time', best: 'lowest', format: (ticks) => formatTicks(ticks, true) };

export const cabinet: Cabinet = {
  id: 'blocks',
  title: 'Blocks',
  tagline: 'Stack, spin and clear',
  modes: [
    { id: 'marathon', title: 'Marathon', blurb: '150 rows, faster every ten. Spins and combos pay.', measure: score },
    { id: 'sprint', title: 'Sprint', blurb: '40 rows against the clock.', measure: time, againstClock: true },
    { id: 'ultra', title: 'Ultra', blurb: 'Two minutes to score all you can.', measure: score, againstClock: true },
    {
      id: 'classic',
      title: 'Classic',
      blurb: 'One calm speed, no hold, and no end until the well is full.',
      measure: score,
    },
  ],
  poster: () => import('./poster.ts'),
  screen: () => import('./screen.tsx'),
};
